package queenslab.coursework.java;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import queenslab.core.internal.engine.LibraryCalls;

/**
 * Rewrites a user's classes so that they report to a {@link ModelCapture}: the variables that they
 * make, their first request for a solution, and their use of the console and of {@code
 * System.exit}.
 */
public final class CallSites {
  private static final String WATCH = Type.getInternalName(ModelCapture.class);
  private static final String SYSTEM = "java/lang/System";
  private static final Handle LINK =
      new Handle(
          Opcodes.H_INVOKESTATIC,
          WATCH,
          "link",
          MethodType.methodType(
                  CallSite.class, MethodHandles.Lookup.class, String.class, MethodType.class)
              .toMethodDescriptorString(),
          false);

  private final LibraryCalls library;
  private int sites;
  private boolean asks;
  private boolean asksInLoop;
  private boolean readsArguments;
  private boolean readsInput;
  private Optional<String> unposted = Optional.empty();

  CallSites(LibraryCalls library) {
    this.library = library;
  }

  /** Whether the code has a request for a solution at all. */
  public boolean asks() {
    return asks;
  }

  public boolean asksInLoop() {
    return asksInLoop;
  }

  /** Whether a {@code main} looks at its arguments. */
  public boolean readsArguments() {
    return readsArguments;
  }

  public boolean readsInput() {
    return readsInput;
  }

  /** The first call that makes a constraint and throws it away, as "arithm on line 12". */
  public Optional<String> unposted() {
    return unposted;
  }

  byte[] rewrite(byte[] code) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    new ClassReader(code)
        .accept(
            new ClassVisitor(Opcodes.ASM9, writer) {
              @Override
              public MethodVisitor visitMethod(
                  int access, String name, String type, String signature, String[] thrown) {
                return new Rewriter(
                    super.visitMethod(access, name, type, signature, thrown), name.equals("main"));
              }
            },
            0);
    return writer.toByteArray();
  }

  private final class Rewriter extends MethodVisitor {
    private final boolean main;
    private final Set<Label> passed = new HashSet<>();
    private final Set<Label> beforeRequest = new HashSet<>();
    private Optional<String> constraintJustMade = Optional.empty();
    private int line;

    Rewriter(MethodVisitor next, boolean main) {
      super(Opcodes.ASM9, next);
      this.main = main;
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String type, boolean onInterface) {
      String call = owner + "." + name;
      String result = Type.getReturnType(type).getDescriptor();
      constraintJustMade =
          library.isConstraint(result) ? Optional.of(name + " on line " + line) : Optional.empty();
      if (library.asksForSolution(call)) {
        asks = true;
        beforeRequest.addAll(passed);
        super.visitInvokeDynamicInsn(name, "(L" + owner + ";" + type.substring(1), LINK);
      } else if (library.tidiesUp(call) || call.equals(SYSTEM + ".loadLibrary")) {
        // The model must outlive the program, and the engine has loaded the native library.
        super.visitInsn(Opcodes.POP);
      } else if (call.equals(SYSTEM + ".exit")) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, WATCH, name, type, false);
      } else {
        super.visitMethodInsn(opcode, owner, name, type, onInterface);
        if (library.makesVariables(call, result)) {
          super.visitInsn(Opcodes.DUP);
          super.visitLdcInsn(sites++);
          super.visitLdcInsn(line);
          super.visitMethodInsn(
              Opcodes.INVOKESTATIC, WATCH, "made", "(Ljava/lang/Object;II)V", false);
        }
      }
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String type) {
      if (owner.equals(SYSTEM)) {
        readsInput |= name.equals("in");
        super.visitMethodInsn(
            Opcodes.INVOKESTATIC, WATCH, name.equals("in") ? "in" : "out", "()" + type, false);
      } else {
        super.visitFieldInsn(opcode, owner, name, type);
      }
    }

    @Override
    public void visitInsn(int opcode) {
      if (opcode == Opcodes.POP && unposted.isEmpty()) {
        unposted = constraintJustMade;
      }
      super.visitInsn(opcode);
    }

    @Override
    public void visitVarInsn(int opcode, int variable) {
      readsArguments |= main && opcode == Opcodes.ALOAD && variable == 0;
      super.visitVarInsn(opcode, variable);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
      asksInLoop |= beforeRequest.contains(target);
      super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitLabel(Label label) {
      passed.add(label);
      super.visitLabel(label);
    }

    @Override
    public void visitLineNumber(int number, Label start) {
      line = number;
      super.visitLineNumber(number, start);
    }
  }
}
