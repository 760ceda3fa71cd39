// The handle of a world. auteur::c and auteur::c_embree each have a kind of their own.
#pragma once
#include <atomic>

#include "auteur/world.hpp"

namespace auteur {
class MeshWorld;
}

namespace auteur::capi {

/// Counts who is using an object that threads may share, so that a change to it is refused and does not race.
class Users {
  static constexpr int writer_weight = -(1 << 20);  // More than there can be readers.

  template <int Weight>
  class Claim {
   public:
    explicit Claim(const Users& users) : count_(users.count_), before_(count_.fetch_add(Weight)) {}
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim() { count_.fetch_sub(Weight); }
    /// Whether the claim was granted: a reader needs there to be no writer, and a writer needs to be alone.
    explicit operator bool() const { return Weight > 0 ? before_ >= 0 : before_ == 0; }

   private:
    std::atomic<int>& count_;
    int before_;
  };

 public:
  using Reader = Claim<1>;
  using Writer = Claim<writer_weight>;

  [[nodiscard]] bool any() const { return count_.load(std::memory_order_relaxed) != 0; }

 private:
  mutable std::atomic<int> count_ = 0;
};

}  // namespace auteur::capi

struct auteur_world {
  virtual ~auteur_world() = default;
  [[nodiscard]] virtual const auteur::World& level() const = 0;

  auteur::MeshWorld* mesh = nullptr;  ///< Null unless it is a mesh world.
  auteur::capi::Users users;
};
