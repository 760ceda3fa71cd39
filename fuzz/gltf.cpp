// A .glb or .gltf file. Its folder does not exist, so it can name no other file.
#include "files/gltf/scene_walk.hpp"
#include "input.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace auteur;
  try_reading([&] {
    const gltf::Document document("no such folder/scene.glb", text_of(data, size), false);
    doubts_about(gltf::read_default_scene(document, {}));
  });
  return 0;
}
