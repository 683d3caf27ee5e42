#!/usr/bin/env node
import { Command } from "commander";
import { description, name, version } from "../../package.json";
import { addServeCommand } from "./serve";

const program = new Command(name).description(description).version(version);

addServeCommand(program);

await program.parseAsync();
