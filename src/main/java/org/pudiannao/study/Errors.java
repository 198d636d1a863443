package org.pudiannao.study;

/** How far an approximation is from the true values. */
public record Errors(double maxUlp, double medianUlp, double maxAbsolute) {}
