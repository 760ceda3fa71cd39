#include "variant.hpp"

namespace auteur::godot {

Interface engine;

bool load_interface(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
  bool complete = true;
  const auto load = [&]<class Function>(Function& function, const char* name) {
    function = reinterpret_cast<Function>(find(name));
    complete = complete && function != nullptr;
  };
  engine.library = library;
  load(engine.array_set_typed, "array_set_typed");
  load(engine.classdb_construct_object2, "classdb_construct_object2");
  load(engine.classdb_get_method_bind, "classdb_get_method_bind");
  load(engine.classdb_register_extension_class5, "classdb_register_extension_class5");
  load(engine.classdb_register_extension_class_integer_constant, "classdb_register_extension_class_integer_constant");
  load(engine.classdb_register_extension_class_method, "classdb_register_extension_class_method");
  load(engine.classdb_unregister_extension_class, "classdb_unregister_extension_class");
  load(engine.dictionary_operator_index, "dictionary_operator_index");
  load(engine.global_get_singleton, "global_get_singleton");
  load(engine.object_get_instance_binding, "object_get_instance_binding");
  load(engine.object_get_instance_from_id, "object_get_instance_from_id");
  load(engine.object_get_instance_id, "object_get_instance_id");
  load(engine.object_method_bind_ptrcall, "object_method_bind_ptrcall");
  load(engine.object_set_instance, "object_set_instance");
  load(engine.object_set_instance_binding, "object_set_instance_binding");
  load(engine.packed_byte_array_operator_index, "packed_byte_array_operator_index");
  load(engine.packed_byte_array_operator_index_const, "packed_byte_array_operator_index_const");
  load(engine.packed_vector3_array_operator_index, "packed_vector3_array_operator_index");
  load(engine.ref_set_object, "ref_set_object");
  load(engine.string_name_new_with_utf8_chars, "string_name_new_with_utf8_chars");
  load(engine.string_new_with_utf8_chars_and_len2, "string_new_with_utf8_chars_and_len2");
  load(engine.string_to_utf8_chars, "string_to_utf8_chars");
  load(engine.variant_call, "variant_call");
  load(engine.variant_construct, "variant_construct");
  load(engine.variant_destroy, "variant_destroy");
  load(engine.variant_get_indexed, "variant_get_indexed");
  load(engine.variant_get_object_instance_id, "variant_get_object_instance_id");
  load(engine.variant_get_ptr_builtin_method, "variant_get_ptr_builtin_method");
  load(engine.variant_get_type, "variant_get_type");
  load(engine.variant_get_type_name, "variant_get_type_name");
  load(engine.variant_new_copy, "variant_new_copy");
  load(engine.variant_stringify, "variant_stringify");

  GDExtensionInterfaceGetVariantFromTypeConstructor wrapper = nullptr;
  GDExtensionInterfaceGetVariantToTypeConstructor unwrapper = nullptr;
  GDExtensionInterfaceGetVariantGetInternalPtrFunc opener = nullptr;
  GDExtensionInterfaceVariantGetPtrDestructor destroyer = nullptr;
  load(wrapper, "get_variant_from_type_constructor");
  load(unwrapper, "get_variant_to_type_constructor");
  load(opener, "variant_get_ptr_internal_getter");
  load(destroyer, "variant_get_ptr_destructor");
  for (size_t index = 1; complete && index < engine.kinds.size(); ++index) {
    const auto type = static_cast<GDExtensionVariantType>(index);
    engine.kinds[index] = {wrapper(type), unwrapper(type), opener(type), destroyer(type)};
  }
  return complete;
}

Variant Variant::empty(Type type) {
  Variant made;
  GDExtensionCallError error;
  engine.variant_construct(raw(type), &made, nullptr, 0, &error);
  return made;
}

// An empty String or StringName owns nothing, so the next three functions may construct over one.
Variant Variant::text(std::string_view utf8) {
  Variant made = empty(Type::text);
  if (!utf8.empty())
    engine.string_new_with_utf8_chars_and_len2(made.contents(), utf8.data(), static_cast<int64_t>(utf8.size()));
  return made;
}

Variant Variant::name(const char* utf8) {
  Variant made = empty(Type::name);
  engine.string_name_new_with_utf8_chars(made.contents(), utf8);
  return made;
}

std::string Variant::type_name() const {
  const Variant made = empty(Type::text);
  engine.variant_get_type_name(raw(type()), made.contents());
  return made.to_text();
}

Variant Variant::object(const char* class_name) {
  GDExtensionObjectPtr object = engine.classdb_construct_object2(name(class_name).contents());
  Variant made(Type::object, static_cast<const void*>(&object));
  const int64_t postinitialize = 0;
  made.call("notification", Variant(Type::integer, &postinitialize));
  return made;
}

std::string Variant::to_text() const {
  const Variant text = empty(Type::text);
  engine.variant_stringify(this, text.contents());
  std::string utf8(engine.string_to_utf8_chars(text.contents(), nullptr, 0), '\0');
  engine.string_to_utf8_chars(text.contents(), utf8.data(), std::ssize(utf8));
  return utf8;
}

Variant Variant::item(int64_t index) const {
  Variant found;
  GDExtensionBool valid = 0;
  GDExtensionBool outside = 0;
  engine.variant_get_indexed(this, index, &found, &valid, &outside);
  return found;
}

}  // namespace auteur::godot
