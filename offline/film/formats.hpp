// What a film can be written as. An output's extension picks its format.
#pragma once
#include <filesystem>
#include <optional>
#include <string_view>

#include "preview/contact_sheet.hpp"

namespace auteur {

/// All that any format needs.
struct Footage {
  const Scene& scene;
  const Take& take;
  const Track& track;
  double fps = 0;
  ImageSize size;
  Captions captions{};                 ///< For the contact sheet.
  std::optional<Renderer> renderer{};  ///< Made by the first format that draws, and shared with the rest.
};

struct Format {
  std::string_view extension;
  void (*write)(Footage& footage, const std::filesystem::path& path) = nullptr;
  void (*require_tools)() = nullptr;  ///< Throws InputError if a program that `write` runs is missing.
};

/// Throws InputError for an unknown extension, and lists the known ones.
const Format& format_of(const std::filesystem::path& output);

}  // namespace auteur
