// The whole job of `auteur gaze`.
#pragma once
#include <filesystem>
#include <string>

#include "files/conventions.hpp"

namespace auteur {

/// Writes the rows of `input` with their labels, whole or not at all, and returns a summary. Throws InputError.
std::string label_gaze_file(const std::filesystem::path& input, const std::filesystem::path& output,
                            const Conventions& conventions = {});

}  // namespace auteur
