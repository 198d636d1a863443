package org.pudiannao.cli;

import picocli.CommandLine.Command;

@Command(name = "ulp", hidden = true)
final class UlpCommand {}
