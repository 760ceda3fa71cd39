// Reading a style together with its [replay] table, which only the offline tools know.
#pragma once
#include "auteur/style.hpp"
#include "settings/section.hpp"

namespace auteur {

/// Reads as the public `read_style` does, and also gives that table to `replay`.
[[nodiscard]] bool read_style(std::string_view text, std::string_view name, Style& style, const Section::Reader& replay,
                              std::string& error);

}  // namespace auteur
