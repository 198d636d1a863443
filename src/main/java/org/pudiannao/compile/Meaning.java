package org.pudiannao.compile;

import org.pudiannao.graph.Arm;
import org.pudiannao.graph.Node;

/** A predicate register is set in the lanes of {@code within} where {@code test == holds}. */
public record Meaning(Arm within, Node test, boolean holds) {}
