// The same commands, in each shell's language.
#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "completion.hpp"

namespace auteur {
namespace {

using Value = Argument::Value;

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) result += '\\';
    result += letter;
  }
  return result;
}

/// What `write` gives for the command, and for each one below it.
std::string for_all(const Command& command, std::string (*write)(const Command&)) {
  std::string text = write(command);
  for (const Command& each : command.subcommands) text += for_all(each, write);
  return text;
}

std::string bash_offer(const Argument& argument) {
  if (argument.value == Value::file) return "compopt -o default";
  if (argument.value == Value::folder) return "compopt -o dirnames";
  if (argument.is_list && argument.value == Value::choice) {
    return fmt::format("words='{}' listed=${{word%\"${{word##*,}}\"}}", argument.choices);
  }
  return fmt::format("words='{}'", argument.choices);
}

std::string quoted_path(const Command& command) { return fmt::format(" '{}'", command.path); }

std::string bash_cases(const Command& command) {
  std::string text, flags, subcommands;
  for (const Argument& flag : command.flags) {
    for (const std::string& name : flag.names) {
      flags += name + " ";
      if (flag.value != Value::none)
        text += fmt::format("    '{}:{}:'*) {} ;;\n", command.path, name, bash_offer(flag));
    }
  }
  for (const Command& each : command.subcommands) subcommands += each.name + " ";
  const bool has_positional = command.positional.value != Value::none;
  return text + fmt::format("    '{0}:'*:-*) words='{1}' ;;\n    '{0}:'*) {2} ;;\n", command.path, flags,
                            has_positional ? bash_offer(command.positional)
                                           : fmt::format("words='{}'", subcommands.empty() ? flags : subcommands));
}

std::string zsh_quoted(std::string_view text) {
  std::string result = "'";
  for (const char letter : text) result += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return result + "'";
}

std::string zsh_name(std::string path) {
  std::ranges::replace(path, ' ', '_');
  return "__" + path;
}

std::string zsh_offer(const Argument& argument) {
  if (argument.value == Value::none) return "";
  if (argument.value == Value::file) return ":file:_files";
  if (argument.value == Value::folder) return ":folder:_files -/";
  if (argument.value == Value::text) return ":value: ";
  return argument.is_list ? ":choice:_sequence compadd - " + argument.choices : ":choice:(" + argument.choices + ")";
}

std::string zsh_function(const Command& command) {
  std::string text =
      zsh_name(command.path) + "() {\n  local context state state_descr line\n  local -A opt_args\n  _arguments";
  const auto add = [&text](const std::string& spec) { text += " \\\n    " + zsh_quoted(spec); };
  for (const Argument& flag : command.flags) {
    for (const std::string& name : flag.names) {
      add(fmt::format("{}{}{}[{}]{}", flag.repeats ? "*" : "", name,
                      flag.value != Value::none && name.starts_with("--") ? "=" : "", escaped(flag.help, "\\[]:"),
                      zsh_offer(flag)));
    }
  }
  if (command.positional.value != Value::none)
    add((command.positional.repeats ? "*" : "") + zsh_offer(command.positional));
  if (command.subcommands.empty()) return text + "\n}\n";

  std::string names;
  for (const Command& each : command.subcommands) names += " " + zsh_quoted(each.name + ":" + each.help);
  return text + fmt::format(R"( ':subcommand:->name' '*::argument:->rest' && return
  local -a names=({0} )
  case $state in
    name) _describe subcommand names ;;
    rest) (( $+functions[{1}_$words[1]] )) && {1}_$words[1] ;;
  esac
}}
)",
                            names, zsh_name(command.path));
}

std::string fish_offer(const Argument& argument) {
  if (argument.value == Value::file) return " -F";
  if (argument.value == Value::folder) return " -f -a '(__fish_complete_directories)'";
  if (argument.value != Value::choice) return " -f";
  return argument.is_list ? " -f -a '(__fish_append , " + argument.choices + ")'" : " -f -a '" + argument.choices + "'";
}

std::string fish_lines(const Command& command) {
  std::string text;
  const auto add = [&](const std::string& what, const std::string& help) {
    text +=
        fmt::format("complete -c auteur -n '__auteur_is_at {}'{} -d '{}'\n", command.path, what, escaped(help, "\\'"));
  };
  for (const Argument& flag : command.flags) {
    std::string what;
    for (const std::string& name : flag.names)
      what += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
    add(flag.value == Value::none ? what : what + " -r" + fish_offer(flag), flag.help);
  }
  for (const Command& each : command.subcommands) add(" -f -a " + each.name, each.help);
  add(fish_offer(command.positional), command.positional.help);
  return text;
}

}  // namespace

std::string bash_completion(const Command& program) {
  return fmt::format(R"(# Written by `auteur completion bash`.
_auteur() {{
  local word=$2 flag=$3 path=auteur each known words='' listed=''
  [[ $flag != = ]] || flag=${{COMP_WORDS[COMP_CWORD - 2]}}
  for each in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    for known in{}; do
      [[ "$path $each" != "$known" ]] || path=$known
    done
  done
  case $path:$flag:$word in
{}  esac
  COMPREPLY=()
  for each in $words; do
    [[ $listed$each != "$word"* ]] || COMPREPLY+=("$listed$each")
  done
}}
complete -F _auteur auteur
)",
                     for_all(program, quoted_path), for_all(program, bash_cases));
}

std::string zsh_completion(const Command& program) {
  return fmt::format(R"(#compdef auteur
# Written by `auteur completion zsh`.
{}if [[ $funcstack[1] == _auteur ]]; then __auteur "$@"; else compdef __auteur auteur; fi
)",
                     for_all(program, zsh_function));
}

std::string fish_completion(const Command& program) {
  return fmt::format(R"(# Written by `auteur completion fish`.
function __auteur_is_at
    set -l path auteur
    for each in (commandline -opc)[2..]
        contains -- "$path $each"{}; and set path "$path $each"
    end
    test "$path" = "$argv"
end
{})",
                     for_all(program, quoted_path), for_all(program, fish_lines));
}

}  // namespace auteur
