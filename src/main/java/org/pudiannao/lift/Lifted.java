package org.pudiannao.lift;

import java.util.List;
import org.pudiannao.graph.Graph;

/**
 * A function as a graph, with what ties the graph to its source and to the values around it.
 *
 * @param mathFmas how many calls of {@code Math.fma} the Java method makes at most
 */
public record Lifted(
    Graph graph, List<Branch> branches, Reads reads, Specialisation specialisation, int mathFmas) {}
