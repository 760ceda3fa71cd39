// A call into the runtime that may call Python back. The runtime has no exceptions, so none may pass through it.
#pragma once
#include <exception>

#include "handle.hpp"

namespace auteur::python {

/// What a director that failed asks for. Every camera refuses it.
inline const Shot no_shot{};

/// One level of directors within directors, or of calls within callbacks. Raises before the stack can overflow.
class Nesting {
 public:
  Nesting() {
    if (depth_ == deepest) raise("FailedError", "directors and their calls are nested more than 64 deep");
    ++depth_;
  }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;
  ~Nesting() { --depth_; }

 private:
  static constexpr int deepest = 64;
  static inline thread_local int depth_ = 0;
};

class Errand {
 public:
  Errand() : outer_(std::exchange(innermost_, this)) {}
  Errand(const Errand&) = delete;
  Errand& operator=(const Errand&) = delete;
  ~Errand() { innermost_ = outer_; }

  static Errand& present() { return *innermost_; }

  /// Holds the first exception of any attempt.
  template <class Work>
  void attempt(const Work& work) {
    try {
      work();
    } catch (const std::exception&) {
      if (!held_) held_ = std::current_exception();
    }
  }
  [[nodiscard]] bool failed() const { return static_cast<bool>(held_); }
  /// Once the runtime has returned: raises what was held, or else the refusal.
  void finish(const Status& status = {}) const {
    if (held_) std::rethrow_exception(held_);
    require(status);
  }

  /// It stays alive and unchanged until the errand ends.
  void keep(std::shared_ptr<Handle> handle) { kept_.emplace_back(std::move(handle), Claim::To::read); }

  py::object stage, camera;  ///< What a director in Python is given.
  Handle* camera_handle = nullptr;

 private:
  static inline thread_local Errand* innermost_ = nullptr;

  Nesting nesting_;
  Errand* outer_;
  std::exception_ptr held_;
  std::vector<Claim> kept_;
};

}  // namespace auteur::python
