// Small animated glTF files, built of boxes.
#pragma once
#include <nlohmann/json.hpp>

#include "auteur/space.hpp"
#include "files/gltf_sample.hpp"
#include "files/scratch.hpp"

namespace auteur {

class AnimatedSample {
 public:
  using Json = nlohmann::json;

  int floats(const std::vector<float>& numbers, const std::string& type) {
    const std::size_t width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
    return accessor(bytes_of(numbers), 5126, type, numbers.size() / width);
  }

  /// A corner's bits choose its x, y and z.
  int box(const Vec3& low, const Vec3& high) {
    std::vector<float> corners;
    for (const int corner : {0, 1, 2, 3, 4, 5, 6, 7}) {
      for (const double number :
           {(corner % 2 == 1 ? high : low).x, (corner / 2 % 2 == 1 ? high : low).y, (corner >= 4 ? high : low).z})
        corners.push_back(static_cast<float>(number));
    }
    const std::vector<std::uint16_t> faces{0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                                           2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};
    const Json primitive{{"attributes", {{"POSITION", floats(corners, "VEC3")}}},
                         {"indices", accessor(bytes_of(faces), 5123, "SCALAR", faces.size())}};
    return append("meshes", {{"primitives", Json::array({primitive})}});
  }

  int node(const Json& fields, int parent = -1) {
    const int index = append("nodes", fields);
    (parent < 0 ? root["scenes"][0]["nodes"] : root["nodes"][parent]["children"]).push_back(index);
    return index;
  }

  int floor() { return node({{"name", "floor"}, {"mesh", box({-40, -1, -40}, {40, 0, 40})}}); }

  /// A box 1.8 m tall, whose foot follows the joint "Hips" and whose top follows "Head". Returns the hips.
  int person(const std::string& name) {
    const int holder = node({{"name", name}}), hips = node({{"name", "Hips"}, {"translation", {0, 1, 0}}}, holder);
    const int head = node({{"name", "Head"}, {"translation", {0, 0.5, 0}}}, hips);
    const int mesh = box({-0.2, 0, -0.1}, {0.2, 1.8, 0.1});
    std::vector<std::uint16_t> joints(32);
    std::vector<float> weights(32), binds;
    for (std::size_t corner = 0; corner < 8; ++corner) joints[4 * corner] = corner / 2 % 2, weights[4 * corner] = 1;
    for (const float y : {1.0F, 1.5F}) binds.insert(binds.end(), {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -y, 0, 1});
    const Json attributes{{"JOINTS_0", accessor(bytes_of(joints), 5123, "VEC4", 8)},
                          {"WEIGHTS_0", floats(weights, "VEC4")}};
    root["meshes"][mesh]["primitives"][0]["attributes"].update(attributes);
    const int skin = append("skins", {{"joints", {hips, head}}, {"inverseBindMatrices", floats(binds, "MAT4")}});
    node({{"name", "Body"}, {"mesh", mesh}, {"skin", skin}}, holder);
    return hips;
  }

  /// Adds an animation of one channel.
  void animate(const std::string& name, int target, const std::string& path, const std::vector<float>& times,
               const std::vector<float>& values, const char* interpolation = "LINEAR") {
    const char* const type = path == "rotation" ? "VEC4" : path == "weights" ? "SCALAR" : "VEC3";
    const Json sampler{
        {"input", floats(times, "SCALAR")}, {"output", floats(values, type)}, {"interpolation", interpolation}};
    const Json channel{{"sampler", 0}, {"target", {{"node", target}, {"path", path}}}};
    append("animations", {{"name", name}, {"samplers", Json::array({sampler})}, {"channels", Json::array({channel})}});
  }

  int append(const char* list, const Json& item) {
    root[list].push_back(item);
    return static_cast<int>(root[list].size()) - 1;
  }

  std::filesystem::path save() {
    root["buffers"][0]["byteLength"] = binary_.size();
    return folder.write("scene.glb", glb_of(root.dump(), binary_));
  }

  Json root{{"asset", {{"version", "2.0"}}}};
  Scratch folder;

 private:
  int accessor(const std::string& bytes, int component, const std::string& type, std::size_t count) {
    const int view =
        append("bufferViews", {{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", bytes.size()}});
    binary_ += bytes;
    return append("accessors", {{"bufferView", view}, {"componentType", component}, {"type", type}, {"count", count}});
  }

  std::string binary_;
};

}  // namespace auteur
