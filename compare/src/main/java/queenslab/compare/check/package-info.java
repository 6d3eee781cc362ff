/** Decides whether an answer is right. Start at AnswerChecker. */
@NullMarked
package queenslab.compare.check;

import org.jspecify.annotations.NullMarked;
