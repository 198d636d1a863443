package org.pudiannao.cli;

import picocli.CommandLine.Command;

@Command(name = "ml", hidden = true)
final class MlCommand {}
