// Reading a file that the user named.
#pragma once
#include <filesystem>
#include <string>

namespace auteur {

/// All of its bytes. Throws InputError.
std::string read_file(const std::filesystem::path& path);

/// In lower case, with its dot: ".glb".
std::string extension_of(const std::filesystem::path& path);

}  // namespace auteur
