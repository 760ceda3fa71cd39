#include "jobs/settings.hpp"

#include <iostream>

#include "commands.hpp"
#include "flags.hpp"
#include "jobs/options.hpp"

namespace auteur {

void add_settings_command(CLI::App& app) {
  struct Options {
    std::string style, format = "toml";
  };
  static const std::map<std::string, SettingsFormat> formats{{"toml", SettingsFormat::toml},
                                                             {"changes", SettingsFormat::changes},
                                                             {"json", SettingsFormat::json},
                                                             {"markdown", SettingsFormat::markdown}};
  CLI::App& command = *app.add_subcommand("settings", "List every setting of a style, with its range and meaning");
  const auto options = std::make_shared<Options>();
  command.add_option("style", options->style, "A style to check, and to take the values from")->type_name("FILE");
  command.add_option("--format", options->format, "With changes, only what differs from the defaults, as TOML")
      ->check(CLI::IsMember(formats))
      ->type_name("NAME")
      ->capture_default_str();
  give_examples(command, {"auteur settings > mine.toml", "auteur settings mine.toml --format changes"});
  command.callback(
      [options] { std::cout << list_settings(read_style_file(options->style), formats.at(options->format)); });
}

}  // namespace auteur
