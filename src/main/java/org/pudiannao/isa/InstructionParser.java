package org.pudiannao.isa;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pudiannao.graph.Table;
import org.pudiannao.graph.Type;
import org.pudiannao.isa.Operand.Entries;
import org.pudiannao.isa.Operand.Immediate;
import org.pudiannao.isa.Operand.Register;

/** Reads one slot of a bundle: an optional guard, a mnemonic and its operands. */
final class InstructionParser {
  private static final Map<String, Opcode> OPCODES =
      Arrays.stream(Opcode.values()).collect(toUnmodifiableMap(Opcode::toString, opcode -> opcode));
  private static final Pattern REGISTER = Pattern.compile("(r|p|t|in)([0-9]{1,5})");

  private final Map<String, Table> tables;
  private final Source source;

  /** The tables are keyed by their names in lower case. */
  InstructionParser(Map<String, Table> tables, Source source) {
    this.tables = tables;
    this.source = source;
  }

  Instruction parse(List<Token> tokens) {
    Token first = tokens.getFirst();
    Guard guard = first.text().startsWith("@") ? guard(first) : null;
    if (guard != null && tokens.size() == 1) throw first.end().error("expected an instruction");
    List<Token> rest = tokens.subList(guard == null ? 0 : 1, tokens.size());
    Token mnemonic = rest.getFirst();
    boolean vector = mnemonic.word().startsWith(Instruction.VECTOR_PREFIX);
    if (vector && guard != null) throw first.error("a SIMD instruction has no guard; use a mask");
    Opcode opcode = opcode(mnemonic, vector);

    boolean hasTarget = opcode.target.isWritten();
    List<Token> words = operands(rest);
    expect(
        words, opcode.sources.size() + (hasTarget ? 1 : 0), rest, Reference.form(opcode, vector));
    List<Operand> operands = new ArrayList<>();
    if (hasTarget) operands.add(target(words.getFirst(), opcode.target, vector));
    for (Role role : opcode.sources) operands.add(source(words.get(operands.size()), role, vector));

    Map<Operand, Token> places = new HashMap<>();
    for (int i = 0; i < words.size(); i++) places.put(operands.get(i), words.get(i));
    if (guard != null) places.put(guard.predicate(), first);
    Register implied = opcode.target == Role.OUTPUT ? Register.OUT : null;
    Register target = hasTarget ? (Register) operands.removeFirst() : implied;
    Instruction instruction = new Instruction(guard, opcode, vector, target, List.copyOf(operands));
    source.add(instruction, mnemonic, places);
    return instruction;
  }

  /** The words between the commas that follow a mnemonic. */
  static List<Token> operands(List<Token> statement) {
    List<Token> words = new ArrayList<>();
    for (int i = 1; i < statement.size(); i++) {
      Token token = statement.get(i);
      boolean comma = token.text().equals(",");
      if (i % 2 == 0 && !comma) throw token.error("expected a comma before " + token.quoted());
      if (comma && (i % 2 == 1 || i == statement.size() - 1)) {
        throw (i % 2 == 1 ? token : token.end()).error("expected an operand");
      }
      if (!comma) words.add(token);
    }
    return words;
  }

  static void expect(List<Token> operands, int count, List<Token> statement, String form) {
    if (operands.size() > count) {
      throw operands.get(count).error("too many operands; the form is: " + form);
    }
    if (operands.size() < count) {
      throw statement.getLast().end().error("too few operands; the form is: " + form);
    }
  }

  private static Opcode opcode(Token mnemonic, boolean vector) {
    Opcode opcode = OPCODES.get(mnemonic.word().substring(vector ? 2 : 0));
    if (opcode == null) {
      throw mnemonic.error(
          "unknown instruction " + mnemonic.quoted() + "; docs/instructions.md lists them");
    }
    if (vector ? !opcode.hasVectorForm() : !opcode.hasScalarForm()) {
      throw mnemonic.error(
          opcode + (vector ? " has no SIMD form" : " has only a SIMD form, v." + opcode));
    }
    return opcode;
  }

  private static Guard guard(Token token) {
    boolean negated = token.text().startsWith("@!");
    Register register = register(token.word().substring(negated ? 2 : 1));
    if (register == null || !register.isPredicate()) {
      throw token.error("expected a guard such as @p0 or @!p0, not " + token.quoted());
    }
    return new Guard(register, negated);
  }

  private static Register target(Token token, Role role, boolean vector) {
    Register register = register(token.word());
    Bank bank = bank(role, vector);
    if (register != null
        && (register.bank() == bank || (vector && register.equals(Register.OUT)))) {
      return register;
    }
    String expected = bank.prefix + "0, " + bank.prefix + "1..." + (vector ? " or out" : "");
    throw token.error("expected a target (" + expected + "), not " + token.quoted());
  }

  private Operand source(Token token, Role role, boolean vector) {
    if (role == Role.HOPS) return new Immediate(Type.INT, Literals.whole(token, 1, 63));
    if (role == Role.TABLE) {
      Table table = tables.get(token.text().toLowerCase(Locale.ROOT));
      if (table != null) return new Entries(table);
      throw token.error("there is no table " + token.quoted() + "; fill it with .floats or .ints");
    }
    Register register = register(token.word());
    if (register == null && role != Role.INPUT) {
      return Literals.of(token, vector && role == Role.PREDICATE ? Role.FLOAT : role);
    }
    if (register == null) throw Literals.mismatch(token, role);
    Bank bank = bank(role, vector);
    if (register.bank() == bank || (vector && register.bank() == Bank.INPUT)) return register;
    String expected =
        vector ? "an input or a temporary vector" : bank.prefix + "0, " + bank.prefix + "1...";
    throw token.error("expected " + expected + " here, not " + token.quoted());
  }

  private static Bank bank(Role role, boolean vector) {
    if (vector) return Bank.TEMPORARY;
    return role == Role.PREDICATE ? Bank.PREDICATE : role == Role.INPUT ? Bank.INPUT : Bank.STORAGE;
  }

  private static @Nullable Register register(String word) {
    if (word.equals(Bank.OUTPUT.prefix)) return Register.OUT;
    Matcher matcher = REGISTER.matcher(word);
    if (!matcher.matches()) return null;
    Bank bank =
        Arrays.stream(Bank.values())
            .filter(candidate -> candidate.prefix.equals(matcher.group(1)))
            .findAny()
            .orElseThrow();
    return new Register(bank, Integer.parseInt(matcher.group(2)));
  }
}
