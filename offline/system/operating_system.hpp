// All that the command asks of the operating system itself. To port the command, rewrite operating_system.cpp.
#pragma once
#include <filesystem>
#include <string>

namespace auteur {

/// Where a file of that name would be beside this code: in the folder of the program, or of the Python module.
std::filesystem::path beside_program(const std::string& name);

/// Finds a function in a module, which stays loaded for good. Throws std::runtime_error with the loader's reason.
void* load_function(const std::filesystem::path& module, const char* name);

bool errors_go_to_terminal();
bool may_write(const std::filesystem::path& file);

/// While one lives, a signal to stop waits, whichever thread it reaches. This holds only while a HiddenFile lives too.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();
};

/// An empty file, alone in a new hidden folder. Both are removed on destruction, and when a signal stops the program.
/// With the folder gone, no other thread or child process can bring the file back by opening it late.
class HiddenFile {
 public:
  /// Throws std::system_error if nothing can be made in `parent`.
  HiddenFile(const std::filesystem::path& parent, const std::filesystem::path& extension);
  HiddenFile(const HiddenFile&) = delete;
  HiddenFile& operator=(const HiddenFile&) = delete;
  ~HiddenFile();

  [[nodiscard]] const std::filesystem::path& path() const { return file_; }
  /// A signal handler may call this.
  void remove() const;

 private:
  std::filesystem::path folder_, file_;
};

/// While one lives, writing to a pipe that nobody reads is an error, and does not end the program.
class BrokenPipeGuard {
 public:
  BrokenPipeGuard();
  BrokenPipeGuard(const BrokenPipeGuard&) = delete;
  BrokenPipeGuard& operator=(const BrokenPipeGuard&) = delete;
  ~BrokenPipeGuard();

 private:
  void (*former_)(int);
};

/// Keeps an end of a pipe from being inherited, and so held open, by a child that another thread starts.
void keep_from_children(int descriptor);

/// Ends a child at once, and leaves it to be waited for.
void kill_child(int process);

/// Words for a child's native exit code, such as "stopped with status 3".
std::string describe_ending(int native_code);

}  // namespace auteur
