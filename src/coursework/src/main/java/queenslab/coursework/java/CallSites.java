package queenslab.coursework.java;

import java.util.Optional;
import java.util.stream.Stream;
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
 * make, their requests for solutions, and their use of the console and of {@code System.exit}.
 */
final class CallSites {
  private static final String CAPTURE = Type.getInternalName(ModelCapture.class);
  private static final String SYSTEM = "java/lang/System";

  private static final Handle LINK =
      Stream.of(ModelCapture.class.getMethods())
          .filter(method -> method.getName().equals("link"))
          .map(Type::getMethodDescriptor)
          .map(type -> new Handle(Opcodes.H_INVOKESTATIC, CAPTURE, "link", type, false))
          .findFirst()
          .orElseThrow();

  private final Optional<LibraryCalls> library;
  private int sites;
  private boolean asks;

  private Optional<String> unposted = Optional.empty();

  CallSites(Optional<LibraryCalls> library) {
    this.library = library;
  }

  /** Whether the code has a request for a solution at all. */
  boolean asks() {
    return asks;
  }

  /** The first call that makes a constraint and throws it away, as "arithm on line 12". */
  Optional<String> unposted() {
    return unposted;
  }

  byte[] rewrite(byte[] code) {
    ClassReader reader = new ClassReader(code);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    reader.accept(new ClassRewriter(writer), 0);
    return writer.toByteArray();
  }

  /** The method of {@link ModelCapture} that a call is to go through, if any. */
  private Optional<String> roleOf(Handle call) {
    String name = call.getOwner() + "." + call.getName();
    String result = Type.getReturnType(call.getDesc()).getDescriptor();
    if (library.filter(calls -> calls.asksForSolution(name)).isPresent()) {
      asks = true;
      return Optional.of("ask");
    }
    if (library.filter(calls -> calls.tidiesUp(name)).isPresent()) {
      return Optional.of("tidyUp");
    }
    return library.filter(calls -> calls.makesVariables(name, result)).map(any -> "makeVariables");
  }

  /**
   * The classic solver cannot list its constraints, so a subclass that can is made in its place.
   */
  private static String standIn(String type) {
    return type.replaceFirst(
        "^com/google/ortools/constraintsolver/Solver$",
        "queenslab/ortools/classic/internal/ListingSolver");
  }

  /** A call's type, with the object that it is made on as the first parameter. */
  private static String withReceiver(Handle call, String receiver) {
    return call.getTag() == Opcodes.H_INVOKESTATIC
        ? call.getDesc()
        : "(" + receiver + call.getDesc().substring(1);
  }

  private final class ClassRewriter extends ClassVisitor {
    private String owner = "";
    private boolean isInterface;

    ClassRewriter(ClassVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visit(
        int version, int access, String name, String signature, String parent, String[] faces) {
      owner = name;
      isInterface = (access & Opcodes.ACC_INTERFACE) != 0;
      super.visit(version, access, name, signature, standIn(parent), faces);
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String type, String signature, String[] thrown) {
      return new Rewriter(super.visitMethod(access, name, type, signature, thrown), this);
    }

    /** A method reference, such as {@code solver::solve}, gets a method that makes the call. */
    Handle bridge(String role, Handle call, String type) {
      String name = "call$" + sites++;
      int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
      MethodVisitor method = super.visitMethod(access, name, type, null, null);
      method.visitCode();
      int slot = 0;
      for (Type parameter : Type.getArgumentTypes(type)) {
        method.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
        slot += parameter.getSize();
      }
      method.visitInvokeDynamicInsn(call.getName(), type, LINK, role, call, sites++, 0);
      method.visitInsn(Type.getReturnType(type).getOpcode(Opcodes.IRETURN));
      method.visitMaxs(0, 0);
      method.visitEnd();
      return new Handle(Opcodes.H_INVOKESTATIC, owner, name, type, isInterface);
    }
  }

  private final class Rewriter extends MethodVisitor {
    private final ClassRewriter enclosing;

    private Optional<String> constraintJustMade = Optional.empty();
    private int line;

    Rewriter(MethodVisitor next, ClassRewriter enclosing) {
      super(Opcodes.ASM9, next);
      this.enclosing = enclosing;
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String type, boolean onInterface) {
      String result = Type.getReturnType(type).getDescriptor();
      boolean constrains = library.filter(calls -> calls.isConstraint(result)).isPresent();
      constraintJustMade = constrains ? Optional.of(name + " on line " + line) : Optional.empty();
      int tag =
          opcode == Opcodes.INVOKESTATIC
              ? Opcodes.H_INVOKESTATIC
              : onInterface ? Opcodes.H_INVOKEINTERFACE : Opcodes.H_INVOKEVIRTUAL;
      Handle call = new Handle(tag, owner, name, type, onInterface);
      Optional<String> role = opcode == Opcodes.INVOKESPECIAL ? Optional.empty() : roleOf(call);
      if (role.isPresent()) {
        super.visitInvokeDynamicInsn(
            name, withReceiver(call, "L" + owner + ";"), LINK, role.get(), call, sites++, line);
      } else if (owner.equals(SYSTEM) && name.equals("loadLibrary")) {
        // The engine has loaded the native library.
        super.visitInsn(Opcodes.POP);
      } else if (owner.equals(SYSTEM) && name.equals("exit")) {
        super.visitMethodInsn(opcode, CAPTURE, name, type, false);
      } else {
        String target = owner.equals("java/lang/IO") ? Type.getInternalName(IO.class) : owner;
        super.visitMethodInsn(
            opcode, name.equals("<init>") ? standIn(owner) : target, name, type, onInterface);
      }
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
      super.visitTypeInsn(opcode, opcode == Opcodes.NEW ? standIn(type) : type);
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String type, Handle linker, Object... arguments) {
      Object[] rewritten = arguments.clone();
      if (linker.getName().equals("metafactory") && arguments[1] instanceof Handle call) {
        Type[] captured = Type.getArgumentTypes(type);
        String receiver =
            captured.length > 0 ? captured[0].getDescriptor() : "L" + call.getOwner() + ";";
        String bridged = withReceiver(call, receiver);
        roleOf(call).ifPresent(role -> rewritten[1] = enclosing.bridge(role, call, bridged));
      }
      super.visitInvokeDynamicInsn(name, type, linker, rewritten);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String type) {
      if (owner.equals(SYSTEM)) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, CAPTURE, name, "()" + type, false);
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
    public void visitLineNumber(int number, Label start) {
      line = number;
      super.visitLineNumber(number, start);
    }
  }
}
