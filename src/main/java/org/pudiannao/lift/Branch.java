package org.pudiannao.lift;

import java.util.List;
import org.pudiannao.graph.Node;

/**
 * A test in the source whose outcome depends on the input.
 *
 * @param reached the predicates that all hold where the test is made
 * @param test holds where control falls through to the code that follows the test
 */
public record Branch(Site site, List<Node> reached, Node test) {}
