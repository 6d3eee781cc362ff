#include <stdlib.h>

int main(int argc, char **argv) {
  verbose = argc > 2 && atoi(argv[2]);
  return 0;
}
