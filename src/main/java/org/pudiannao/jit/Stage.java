package org.pudiannao.jit;

import java.util.List;

/**
 * As much of a graph as one method can hold. Most graphs are one stage; the stages of a larger one
 * take turns on a tile of elements, and the last writes the result.
 */
record Stage(List<Step> steps, boolean last) {}
