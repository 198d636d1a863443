package org.pudiannao.cli;

import picocli.CommandLine.Command;

@Command(name = "compare", hidden = true)
final class CompareCommand {}
