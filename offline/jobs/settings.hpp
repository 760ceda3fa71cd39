// The whole job of `auteur settings`.
#pragma once
#include <string>

#include "auteur/style.hpp"

namespace auteur {

enum class SettingsFormat {
  toml,      ///< A style file with every setting and its description.
  changes,   ///< A style file with only what differs from the defaults.
  json,      ///< A list of objects, one for each setting, with its value in the style.
  markdown,  ///< The manual's page of settings, at their defaults.
};

std::string list_settings(const Style& style, SettingsFormat format);

}  // namespace auteur
