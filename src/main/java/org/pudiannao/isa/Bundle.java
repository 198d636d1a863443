package org.pudiannao.isa;

import java.util.List;

/**
 * Instructions that issue together. All read their operands before any writes its result.
 *
 * @param delay cycles to let pass before it, which leave their slots to other waves
 */
public record Bundle(int delay, List<Instruction> instructions) {}
