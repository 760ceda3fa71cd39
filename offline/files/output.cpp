#include "files/output.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "files/error.hpp"

namespace auteur {
namespace {

namespace fs = std::filesystem;

InputError unwritable(const fs::path& target, const std::error_code& error) {
  return {target, "cannot be written: " + error.message() + "; choose a folder that exists and that you may write to"};
}

/// Where the target really is, so that a link is written through and not replaced.
fs::path resolved(const fs::path& target) {
  std::error_code error;
  fs::path real = fs::absolute(target, error);
  if (!error) real = fs::weakly_canonical(real, error);
  if (error) throw unwritable(target, error);
  if (fs::exists(real, error)) {
    if (!fs::is_regular_file(real, error)) throw InputError(target, "this is a folder or a device; name a file");
    if (!may_write(real)) throw InputError(target, "this file is read-only; choose another name");
  }
  return real;
}

void refuse_if_input(const fs::path& target, const std::vector<fs::path>& inputs) {
  std::error_code absent;
  if (std::ranges::any_of(inputs, [&](const fs::path& input) { return fs::equivalent(input, target, absent); })) {
    throw InputError(target, "this is also an input, and would be lost; choose another name for the output");
  }
}

}  // namespace

fs::path Outputs::add(const fs::path& target) {
  const fs::path real = resolved(target);
  refuse_if_input(target, inputs_);
  if (std::ranges::find(outputs_, real, &Output::target) != outputs_.end()) {
    throw InputError(target, "this is named as an output twice; give each output its own name");
  }
  try {
    return outputs_.emplace_back(real).draft.path();
  } catch (const std::system_error& error) {
    throw unwritable(target, error.code());
  }
}

void Outputs::protect(const std::vector<fs::path>& inputs) {
  for (const Output& output : outputs_) refuse_if_input(output.target, inputs);
  inputs_.insert(inputs_.end(), inputs.begin(), inputs.end());
}

void Outputs::commit() {
  const Uninterrupted uninterrupted;
  while (!outputs_.empty()) {
    const Output& output = outputs_.front();
    std::error_code error;
    if (const auto old = fs::status(output.target, error); fs::exists(old)) {
      fs::permissions(output.draft.path(), old.permissions(), error);
    }
    fs::rename(output.draft.path(), output.target);
    outputs_.pop_front();
  }
}

void write_file(const fs::path& path, const std::function<void(std::ostream&)>& write) {
  std::ofstream file(path, std::ios::binary);
  if (file) write(file);
  file.close();
  if (!file) throw std::system_error(errno, std::generic_category(), "cannot write in " + path.parent_path().string());
}

}  // namespace auteur
