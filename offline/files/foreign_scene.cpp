#include "files/foreign_scene.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "files/error.hpp"
#include "files/input.hpp"

namespace auteur {
namespace {

namespace fs = std::filesystem;

/// The file that this code was loaded from: the program, or the Python module.
fs::path own_file() {
  static const char mark = 0;
  Dl_info symbol;
  void* found = nullptr;
  dladdr1(&mark, &symbol, &found, RTLD_DL_LINKMAP);
  const auto* library = static_cast<const link_map*>(found);
  std::error_code error;
  return library != nullptr && *library->l_name != '\0' ? library->l_name : fs::read_symlink("/proc/self/exe", error);
}

/// What the program writes to its standard output. Empty if it fails.
std::string output_of(std::vector<std::string> command) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), "cannot make a pipe");

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t process = 0;
  const int error = posix_spawn(&process, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);

  std::string output;
  std::array<char, 1 << 16> block;
  for (ssize_t size = 0; (size = read(ends[0], block.data(), block.size())) != 0;) {
    if (size < 0 && errno != EINTR) break;
    if (size > 0) output.append(block.data(), static_cast<std::size_t>(size));
  }
  close(ends[0]);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " + command[0]);
  int status = 0;
  while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
  }
  if (status != 0) output.clear();
  return output;
}

}  // namespace

bool is_foreign_scene(const fs::path& path) {
  const std::string extension = extension_of(path);
  return extension == ".obj" || extension == ".fbx" || extension == ".bvh";
}

ConvertedScene convert_to_gltf(const fs::path& path, bool allow_outside) {
  std::error_code error;
  if (!is_regular_file(path, error) || !std::ifstream(path)) throw InputError(path, "cannot be read; check the path");
  if (std::string line; std::getline(std::ifstream(path), line, ':') && line == "version https") {
    throw InputError(path, "this is a Git LFS pointer; run `git lfs pull`");
  }
  const fs::path converter = own_file().replace_filename("auteur-assimp");
  if (!exists(converter, error)) {
    throw InputError(path,
                     "auteur-assimp, which reads OBJ, FBX and BVH, is not beside this program; "
                     "build it with `./run build`, or export the scene as glTF 2.0");
  }
  ConvertedScene scene{.glb = output_of({converter, absolute(path), allow_outside ? "anywhere" : "inside"})};
  for (std::size_t at = 0, end = 0; (end = scene.glb.find('\0', at)) != std::string::npos && end > at; at = end + 1) {
    const std::string text = scene.glb.substr(at + 1, end - at - 1);
    switch (static_cast<ConverterSays>(scene.glb[at])) {
      case ConverterSays::file:
        scene.files.emplace_back(text);
        break;
      case ConverterSays::note:
        scene.notes.push_back(text);
        break;
      case ConverterSays::error:
        throw InputError(path, text + "; export it again, as glTF 2.0 if you can");
      case ConverterSays::scene:
        scene.glb.erase(0, end + 1);
        return scene;
    }
  }
  throw InputError(path, "Assimp failed on it, so it is damaged or too large; export it again, as glTF 2.0 if you can");
}

}  // namespace auteur
