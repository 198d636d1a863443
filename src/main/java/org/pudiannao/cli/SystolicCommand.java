package org.pudiannao.cli;

import picocli.CommandLine.Command;

@Command(name = "systolic", hidden = true)
final class SystolicCommand {}
