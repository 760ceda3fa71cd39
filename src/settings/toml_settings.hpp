// The table of settings, to and from a style file.
#pragma once
#include "auteur/style.hpp"
#include "settings/section.hpp"
#include "settings/style_keys.hpp"

namespace auteur {

/// Reads the settings of one table, such as "orbit", from the section of that name.
void read_settings(Section& section, std::string_view table, Style& style);

/// Sets a key for each setting that is to be written.
void write_settings(const Style& style, Written written, StyleKeys& keys);

}  // namespace auteur
