// Completion scripts, written from the very definitions that parse the command line.
#pragma once
#include <string>
#include <vector>

namespace auteur {

/// A flag, or a positional argument if it has no names.
struct Argument {
  enum class Value { none, text, file, folder, choice };

  std::vector<std::string> names;  ///< With their dashes.
  std::string help;
  Value value = Value::none;
  std::string choices;  ///< Separated by spaces.
  bool repeats = false;
  bool is_list = false;  ///< Takes several values, separated by commas.
};

struct Command {
  std::string name;
  std::string path;  ///< Such as "auteur lab tracking".
  std::string help;
  std::vector<Argument> flags;
  Argument positional;
  std::vector<Command> subcommands;
};

std::string bash_completion(const Command& program);
std::string zsh_completion(const Command& program);
std::string fish_completion(const Command& program);

}  // namespace auteur
