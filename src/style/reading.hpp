// Reading a style together with its [replay] table, which only the offline tools know.
#pragma once
#include "auteur/style.hpp"
#include "style/section.hpp"

namespace auteur {

/// As the public `read_style`, which skips that table.
[[nodiscard]] bool read_style(std::string_view text, std::string_view name, Style& style, const Section::Reader& replay,
                              std::string& error);

}  // namespace auteur
