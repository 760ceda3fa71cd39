// Godot's C interface, and its values as C++ objects.
#pragma once

#include <gdextension_interface.h>

#include <array>
#include <cstdint>
#include <glm/mat3x3.hpp>
#include <string>
#include <string_view>
#include <utility>

namespace auteur::godot {

enum class Type {
  nil = GDEXTENSION_VARIANT_TYPE_NIL,
  flag = GDEXTENSION_VARIANT_TYPE_BOOL,
  integer = GDEXTENSION_VARIANT_TYPE_INT,
  number = GDEXTENSION_VARIANT_TYPE_FLOAT,
  text = GDEXTENSION_VARIANT_TYPE_STRING,
  name = GDEXTENSION_VARIANT_TYPE_STRING_NAME,
  vector = GDEXTENSION_VARIANT_TYPE_VECTOR3,
  quaternion = GDEXTENSION_VARIANT_TYPE_QUATERNION,
  box = GDEXTENSION_VARIANT_TYPE_AABB,
  transform = GDEXTENSION_VARIANT_TYPE_TRANSFORM3D,
  rid = GDEXTENSION_VARIANT_TYPE_RID,
  object = GDEXTENSION_VARIANT_TYPE_OBJECT,
  dictionary = GDEXTENSION_VARIANT_TYPE_DICTIONARY,
  array = GDEXTENSION_VARIANT_TYPE_ARRAY,
  bytes = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY,
  vectors = GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY
};

/// Godot's Transform3D, as a build of single precision lays it out.
struct Transform {
  glm::mat3 rows{1};  ///< Godot stores a basis by rows, so `v * rows` turns a vector.
  glm::vec3 origin{0};
};

/// The functions of Godot that the extension calls, under their own names.
struct Interface {
  GDExtensionClassLibraryPtr library;
  GDExtensionInterfaceArraySetTyped array_set_typed;
  GDExtensionInterfaceClassdbConstructObject2 classdb_construct_object2;
  GDExtensionInterfaceClassdbGetMethodBind classdb_get_method_bind;
  GDExtensionInterfaceClassdbRegisterExtensionClass5 classdb_register_extension_class5;
  GDExtensionInterfaceClassdbRegisterExtensionClassIntegerConstant classdb_register_extension_class_integer_constant;
  GDExtensionInterfaceClassdbRegisterExtensionClassMethod classdb_register_extension_class_method;
  GDExtensionInterfaceClassdbUnregisterExtensionClass classdb_unregister_extension_class;
  GDExtensionInterfaceDictionaryOperatorIndex dictionary_operator_index;
  GDExtensionInterfaceGlobalGetSingleton global_get_singleton;
  GDExtensionInterfaceObjectGetInstanceBinding object_get_instance_binding;
  GDExtensionInterfaceObjectGetInstanceFromId object_get_instance_from_id;
  GDExtensionInterfaceObjectGetInstanceId object_get_instance_id;
  GDExtensionInterfaceObjectMethodBindPtrcall object_method_bind_ptrcall;
  GDExtensionInterfaceObjectSetInstance object_set_instance;
  GDExtensionInterfaceObjectSetInstanceBinding object_set_instance_binding;
  GDExtensionInterfacePackedByteArrayOperatorIndex packed_byte_array_operator_index;
  GDExtensionInterfacePackedByteArrayOperatorIndexConst packed_byte_array_operator_index_const;
  GDExtensionInterfacePackedVector3ArrayOperatorIndex packed_vector3_array_operator_index;
  GDExtensionInterfaceRefSetObject ref_set_object;
  GDExtensionInterfaceStringNameNewWithUtf8Chars string_name_new_with_utf8_chars;
  GDExtensionInterfaceStringNewWithUtf8CharsAndLen2 string_new_with_utf8_chars_and_len2;
  GDExtensionInterfaceStringToUtf8Chars string_to_utf8_chars;
  GDExtensionInterfaceVariantCall variant_call;
  GDExtensionInterfaceVariantConstruct variant_construct;
  GDExtensionInterfaceVariantDestroy variant_destroy;
  GDExtensionInterfaceVariantGetIndexed variant_get_indexed;
  GDExtensionInterfaceVariantGetObjectInstanceId variant_get_object_instance_id;
  GDExtensionInterfaceVariantGetPtrBuiltinMethod variant_get_ptr_builtin_method;
  GDExtensionInterfaceVariantGetType variant_get_type;
  GDExtensionInterfaceVariantGetTypeName variant_get_type_name;
  GDExtensionInterfaceVariantNewCopy variant_new_copy;
  GDExtensionInterfaceVariantStringify variant_stringify;

  /// What Godot does with the values of one type.
  struct Kind {
    GDExtensionVariantFromTypeConstructorFunc wrap;
    GDExtensionTypeFromVariantConstructorFunc unwrap;
    GDExtensionVariantGetInternalPtrFunc contents;
    GDExtensionPtrDestructor destroy;  ///< Null for a type that owns nothing.
  };
  std::array<Kind, GDEXTENSION_VARIANT_TYPE_VARIANT_MAX> kinds;

  const Kind& operator[](Type type) const { return kinds[static_cast<size_t>(type)]; }
};

extern Interface engine;

/// Fills in `engine`. Returns false if this Godot lacks a function.
bool load_interface(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);

inline GDExtensionVariantType raw(Type type) { return static_cast<GDExtensionVariantType>(type); }

/// Godot's Variant. Its address is that of the Variant itself, and all zeros are null.
class Variant {
 public:
  Variant() = default;
  /// Copies a value that is laid out as Godot lays out `type`.
  Variant(Type type, const void* value) { engine[type].wrap(this, const_cast<void*>(value)); }
  Variant(const Variant& other) { engine.variant_new_copy(this, &other); }
  Variant(Variant&& other) noexcept : words_(std::exchange(other.words_, {})) {}
  Variant& operator=(Variant other) noexcept {
    std::swap(words_, other.words_);
    return *this;
  }
  ~Variant() {
    if (words_[0] != 0) engine.variant_destroy(this);
  }

  /// The type's zero, or its empty container.
  static Variant empty(Type type);
  static Variant text(std::string_view utf8);
  static Variant name(const char* utf8);
  /// A new object of a class of Godot's that counts its references.
  static Variant object(const char* class_name);

  Type type() const { return static_cast<Type>(engine.variant_get_type(this)); }
  /// The value inside, which Godot's typed calls take. The Variant must not be null.
  void* contents() const { return engine[type()].contents(const_cast<Variant*>(this)); }
  template <class T>
  T& as() const {
    return *static_cast<T*>(contents());
  }

  std::string to_text() const;
  std::string type_name() const;
  /// Calls a method by its name, which is too slow for each frame.
  template <class... Arguments>
  Variant call(const char* method, const Arguments&... arguments) const {
    const std::array<GDExtensionConstVariantPtr, sizeof...(arguments)> listed{&arguments...};
    Variant result;
    GDExtensionCallError error;
    engine.variant_call(const_cast<Variant*>(this), name(method).contents(), listed.data(), listed.size(), &result,
                        &error);
    return result;
  }

  /// How many items an array or a dictionary has.
  int64_t size() const { return call("size").as<int64_t>(); }
  /// An item of any kind of array.
  Variant item(int64_t index) const;
  /// An entry of a dictionary, which is added if it is missing.
  Variant& entry(const Variant& key) const {
    return *static_cast<Variant*>(engine.dictionary_operator_index(contents(), &key));
  }

 private:
  std::array<uint64_t, 3> words_{};
};

/// A method of one of Godot's classes, called without Variants.
class EngineMethod {
 public:
  /// `hash` is that of the method's signature in extension_api.json. Later releases of Godot go on answering to it.
  EngineMethod(const char* class_name, const char* method, int64_t hash)
      : bind_(engine.classdb_get_method_bind(Variant::name(class_name).contents(), Variant::name(method).contents(),
                                             hash)) {}

  /// Godot assigns to `result`, and takes every integer as an int64_t.
  template <class... Arguments>
  void operator()(GDExtensionObjectPtr object, void* result, const Arguments*... arguments) const {
    const std::array<GDExtensionConstTypePtr, sizeof...(arguments)> listed{static_cast<const void*>(arguments)...};
    engine.object_method_bind_ptrcall(bind_, object, listed.data(), result);
  }

 private:
  GDExtensionMethodBindPtr bind_;
};

}  // namespace auteur::godot
