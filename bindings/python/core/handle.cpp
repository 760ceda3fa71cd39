#include "handle.hpp"

#include <set>

#include "errand.hpp"

namespace auteur::python {
namespace {

constexpr const char* capsule_name = "auteur handle";
constexpr const char* in_use =
    "the object is in use, by another thread or by the call that led to this callback; try again when that returns";

}  // namespace

void Handle::require_readable() const {
  if (writing) raise("BusyError", in_use);
}

void Handle::require_writable() const {
  if (writing || readers > 0) raise("BusyError", in_use);
}

Claim::Claim(std::shared_ptr<Handle> handle, To purpose) : handle_(std::move(handle)), purpose_(purpose) {
  if (purpose == To::read) {
    handle_->require_readable();
    ++handle_->readers;
  } else {
    handle_->require_writable();
    handle_->writing = true;
  }
}

Claim::~Claim() {
  if (handle_ && purpose_ == To::read) --handle_->readers;
  if (handle_ && purpose_ == To::write) handle_->writing = false;
}

// In a loop, since a long chain of directors would overflow the stack.
Seat::~Seat() {
  while (!members.empty()) {
    const std::shared_ptr<Seat> last = std::move(members.back().seat);
    members.pop_back();
    if (last.use_count() > 1) continue;
    for (Member& member : last->members) members.push_back(std::move(member));
    last->members.clear();
  }
}

bool Seat::reaches(const Seat& other) const {
  std::set<const Seat*> seen{this};
  for (std::vector<const Seat*> open{this}; !open.empty();) {
    const Seat* seat = open.back();
    open.pop_back();
    for (const Member& member : seat->members) {
      if (seen.insert(member.seat.get()).second) open.push_back(member.seat.get());
    }
  }
  return seen.contains(&other);
}

const Shot& Seat::direct(const Stage& stage, Camera& camera, Step step) {
  const Shot* shot = &no_shot;
  Errand& errand = Errand::present();
  errand.attempt([&] {
    const Nesting nesting;
    require_writable();
    errand.keep(shared_from_this());  // The camera reads the shot until the update ends.
    shot = &director().direct(stage, camera, step);
  });
  return *shot;
}

Status Seat::set_aspect(double aspect) {
  Status status;
  Errand::present().attempt([&] {
    const Nesting nesting;
    require_writable();
    const Claim claim(shared_from_this(), Claim::To::read);
    status = director().set_aspect(aspect);
  });
  return status;
}

py::object capsule_of(std::shared_ptr<Handle> handle) {
  const auto destroy = [](PyObject* capsule) {
    delete static_cast<std::shared_ptr<Handle>*>(PyCapsule_GetPointer(capsule, capsule_name));
  };
  return own(PyCapsule_New(new std::shared_ptr<Handle>(std::move(handle)), capsule_name, destroy));
}

std::shared_ptr<Handle> handle_in(py::handle capsule) {
  if (PyCapsule_IsValid(capsule.ptr(), capsule_name) == 0) return nullptr;
  return *static_cast<std::shared_ptr<Handle>*>(PyCapsule_GetPointer(capsule.ptr(), capsule_name));
}

}  // namespace auteur::python
