#!/usr/bin/env node
import { Command } from "commander";
import { description, name, version } from "../../package.json";
import { addFairCommand } from "./fair";
import { addImproveCommand } from "./improve";
import { printable } from "./input";
import { failOnLostOutput } from "./output";
import { addReplayCommand } from "./replay";
import { addReviewCommand } from "./review";
import { addServeCommand } from "./serve";
import { addSimCommand } from "./sim";
import { addWarbandCommand } from "./warband";

failOnLostOutput();

const program = new Command(name).description(description).version(version);

addServeCommand(program);
addSimCommand(program);
addFairCommand(program);
addImproveCommand(program);
addWarbandCommand(program);
addReplayCommand(program);
addReviewCommand(program);

// Otherwise a mistyped command is handed to the default one, which complains of its arguments.
program.hook("preSubcommand", (_, chosen) => {
  const [word] = program.args;
  if (word === undefined || word.startsWith("-") || word === chosen.name()) return;
  const names = program.commands.map((command) => command.name());
  program.error(printable(`error: There is no command "${word}". Choose from ${names.join(", ")}.`));
});

await program.parseAsync();
