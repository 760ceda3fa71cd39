// The whole job of `auteur inspect`: what was understood of a file.
#pragma once
#include <filesystem>
#include <string>

namespace auteur {

enum class Notation { text, json };

/// Describes a scene or a take. Throws InputError.
std::string inspect(const std::filesystem::path& path, Notation notation);

}  // namespace auteur
