package queenslab.core.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NeighbourhoodsTest {
  @Test
  void oneThatGrowsEndsWithTheWholeBoardAndStartsSmallAfterABetterOne() {
    Neighbourhoods plan = new Neighbourhoods(10, 85, true, 0, 0);

    assertThat(plan.apply(20)).hasSize(3);
    assertThat(plan.failures()).isEqualTo(200);
    assertThat(plan.apply(179)).hasSize(10).doesNotHaveDuplicates();
    assertThat(plan.apply(180)).isEmpty();
    assertThat(plan.apply(0)).hasSize(2);
    assertThat(plan.failures()).isEqualTo(50);
  }

  @Test
  void aNamedShareStaysAsItIs() {
    Neighbourhoods plan = new Neighbourhoods(10, 50, false, 0, 0);

    assertThat(plan.apply(9999)).hasSize(5);
    assertThat(plan.failures()).isEqualTo(50);
    assertThat(plan.apply(10_000)).isEmpty();
  }
}
