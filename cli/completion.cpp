#include "completion.hpp"

#include <iostream>

#include "commands.hpp"
#include "flags.hpp"

namespace auteur {
namespace {

/// What it takes is read from the name of its value in the help: FILE, FOLDER, or one with {choices}.
Argument argument_of(const CLI::Option& option) {
  Argument argument{.help = option.get_description(), .repeats = option.get_expected_max() > 1};
  for (const std::string& name : option.get_snames()) argument.names.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) argument.names.push_back("--" + name);
  if (option.get_items_expected_max() == 0) return argument;

  const std::string type = option.get_type_name();
  argument.value = Argument::Value::text;
  argument.is_list = option.get_delimiter() == ',';
  if (type == "FILE") argument.value = Argument::Value::file;
  if (type == "FOLDER") argument.value = Argument::Value::folder;
  if (const std::size_t brace = type.find('{'); brace != std::string::npos) {
    argument.value = Argument::Value::choice;
    argument.choices = type.substr(brace + 1, type.find('}') - brace - 1);
    std::ranges::replace(argument.choices, ',', ' ');
  }
  return argument;
}

Command command_of(const CLI::App& app, const std::string& above = "") {
  Command command{.name = app.get_name(), .path = above + app.get_name(), .help = app.get_description()};
  for (const CLI::Option* option : app.get_options()) {
    (option->get_positional() ? command.positional : command.flags.emplace_back()) = argument_of(*option);
  }
  for (const CLI::App* each : app.get_subcommands({}))
    command.subcommands.push_back(command_of(*each, command.path + " "));
  return command;
}

}  // namespace

void add_completion_command(CLI::App& app) {
  const std::map<std::string, std::string (*)(const Command&)> writers{
      {"bash", bash_completion}, {"zsh", zsh_completion}, {"fish", fish_completion}};
  CLI::App& command = *app.add_subcommand("completion", "Print the script that completes this command in a shell");
  const auto* shell = command.add_option("shell", "The shell to write it for")
                          ->type_name("NAME")
                          ->required()
                          ->check(CLI::IsMember(writers));
  give_examples(
      command,
      {"auteur completion bash > ~/.local/share/bash-completion/completions/auteur",
       "auteur completion zsh > ~/.zfunc/_auteur", "auteur completion fish > ~/.config/fish/completions/auteur.fish"},
      "An installed package has these already. For zsh, the folder must be in $fpath.");
  command.callback([&app, shell, writers] { std::cout << writers.at(shell->as<std::string>())(command_of(app)); });
}

}  // namespace auteur
