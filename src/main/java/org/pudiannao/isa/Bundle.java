package org.pudiannao.isa;

import java.util.List;

/** Instructions that issue together. All read their operands before any writes its result. */
public record Bundle(List<Instruction> instructions) {}
