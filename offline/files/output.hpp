// Files that appear whole or not at all.
#pragma once
#include <filesystem>
#include <functional>
#include <list>
#include <ostream>
#include <vector>

#include "system/operating_system.hpp"

namespace auteur {

/// The outputs of one run. Each is written as a hidden draft beside its target, and `commit` renames them all.
/// Drafts that were not committed are removed on destruction, and when a signal stops the program.
/// Use from one thread only.
class Outputs {
 public:
  /// No output may replace one of `inputs`.
  explicit Outputs(std::vector<std::filesystem::path> inputs = {}) : inputs_(std::move(inputs)) {}
  Outputs(const Outputs&) = delete;
  Outputs& operator=(const Outputs&) = delete;

  /// Creates an empty draft with the extension of `target`, and returns its path, to be overwritten.
  /// Throws InputError if the target cannot be written, is an input, or was added before: so call it before any work.
  std::filesystem::path add(const std::filesystem::path& target);

  /// Adds inputs that came to light later. Throws InputError if one of them is an output.
  void protect(const std::vector<std::filesystem::path>& inputs);

  /// Puts every draft in its target's place.
  void commit();

 private:
  struct Output {
    explicit Output(const std::filesystem::path& real) : target(real), draft(real.parent_path(), real.extension()) {}
    std::filesystem::path target;
    HiddenFile draft;
  };

  std::vector<std::filesystem::path> inputs_;
  std::list<Output> outputs_;  ///< A list, because a HiddenFile cannot move.
};

/// Fills a file through `write`. Throws if not all of it could be written.
void write_file(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);

}  // namespace auteur
