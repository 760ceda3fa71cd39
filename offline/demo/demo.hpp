// What `auteur demo` does: films built-in scenes, and needs no input.
#pragma once
#include <filesystem>
#include <ostream>

namespace auteur {

/// Writes each demo's video, contact sheet and still into `folder`, which it makes if need be, and its figures to
/// `out`. Throws InputError, before any work, if ffmpeg is missing or the folder cannot be written.
void run_demos(const std::filesystem::path& folder, std::ostream& out);

}  // namespace auteur
