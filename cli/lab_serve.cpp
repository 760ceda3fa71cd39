#include <iostream>

#include "commands.hpp"
#include "flags.hpp"
#include "lab/sandbox.hpp"

namespace auteur {

void add_serve_command(CLI::App& lab) {
  CLI::App& command = *lab.add_subcommand("serve", "Score your own solver's cameras, as JSON lines over TCP");
  const auto* port = command.add_option("--port", "On 127.0.0.1 only; 0 picks a free one")
                         ->type_name("N")
                         ->default_val(0)
                         ->check(CLI::Range(0, UINT16_MAX).description(""));
  give_examples(command, {"auteur lab serve --port 5000"},
                "It prints where it listens, and serves until Ctrl-C. The protocol is in docs/lab.md.");
  command.callback([port] { serve_sandbox(port->as<std::uint16_t>(), std::cout); });
}

}  // namespace auteur
