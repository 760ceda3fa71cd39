// The tree of records in an FBX file, binary or text. Assimp keeps its own reader of them private.
#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace auteur {

struct FbxRecord {
  /// The first child of that name, or an empty record.
  [[nodiscard]] const FbxRecord& child(std::string_view key) const;

  std::string name;
  /// Numbers are written out, as in a text file. An array is likewise a child named "a".
  std::vector<std::string> values{};
  std::vector<FbxRecord> children{};
};

/// Leaves out the insides of meshes, skins and pictures. Throws std::exception for a damaged file.
FbxRecord read_fbx_records(std::string_view bytes);

}  // namespace auteur
