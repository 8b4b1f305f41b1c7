// DWARF's constants, with the vendor extensions that LLVM 22 knows.
#include "attrs/define.h"

// clang-format off
#define TAG(name, value) {"DW_TAG_" #name, value}
#define ATE(name, value) {"DW_ATE_" #name, value}
#define LANG(name, value) {"DW_LANG_" #name, value}
#define CC(name, value) {"DW_CC_" #name, value}
#define OP(name, value) {"DW_OP_" #name, value}

// The operations that push the number, the register or the register with an offset.
#define NUMBERED(n) OP(lit##n, 0x30 + (n)), OP(reg##n, 0x50 + (n)), OP(breg##n, 0x70 + (n))

const mlirc_enum_def mc_dwarf_tags = {"a DWARF tag, such as DW_TAG_member", MLIRC_CASES(
    TAG(null, 0x00), TAG(array_type, 0x01), TAG(class_type, 0x02), TAG(entry_point, 0x03),
    TAG(enumeration_type, 0x04), TAG(formal_parameter, 0x05), TAG(imported_declaration, 0x08),
    TAG(label, 0x0a), TAG(lexical_block, 0x0b), TAG(member, 0x0d), TAG(pointer_type, 0x0f),
    TAG(reference_type, 0x10), TAG(compile_unit, 0x11), TAG(string_type, 0x12),
    TAG(structure_type, 0x13), TAG(subroutine_type, 0x15), TAG(typedef, 0x16),
    TAG(union_type, 0x17), TAG(unspecified_parameters, 0x18), TAG(variant, 0x19),
    TAG(common_block, 0x1a), TAG(common_inclusion, 0x1b), TAG(inheritance, 0x1c),
    TAG(inlined_subroutine, 0x1d), TAG(module, 0x1e), TAG(ptr_to_member_type, 0x1f),
    TAG(set_type, 0x20), TAG(subrange_type, 0x21), TAG(with_stmt, 0x22),
    TAG(access_declaration, 0x23), TAG(base_type, 0x24), TAG(catch_block, 0x25),
    TAG(const_type, 0x26), TAG(constant, 0x27), TAG(enumerator, 0x28), TAG(file_type, 0x29),
    TAG(friend, 0x2a), TAG(namelist, 0x2b), TAG(namelist_item, 0x2c), TAG(packed_type, 0x2d),
    TAG(subprogram, 0x2e), TAG(template_type_parameter, 0x2f), TAG(template_value_parameter, 0x30),
    TAG(thrown_type, 0x31), TAG(try_block, 0x32), TAG(variant_part, 0x33), TAG(variable, 0x34),
    TAG(volatile_type, 0x35), TAG(dwarf_procedure, 0x36), TAG(restrict_type, 0x37),
    TAG(interface_type, 0x38), TAG(namespace, 0x39), TAG(imported_module, 0x3a),
    TAG(unspecified_type, 0x3b), TAG(partial_unit, 0x3c), TAG(imported_unit, 0x3d),
    TAG(condition, 0x3f), TAG(shared_type, 0x40), TAG(type_unit, 0x41),
    TAG(rvalue_reference_type, 0x42), TAG(template_alias, 0x43), TAG(coarray_type, 0x44),
    TAG(generic_subrange, 0x45), TAG(dynamic_type, 0x46), TAG(atomic_type, 0x47),
    TAG(call_site, 0x48), TAG(call_site_parameter, 0x49), TAG(skeleton_unit, 0x4a),
    TAG(immutable_type, 0x4b), TAG(MIPS_loop, 0x4081), TAG(format_label, 0x4101),
    TAG(function_template, 0x4102), TAG(class_template, 0x4103), TAG(GNU_BINCL, 0x4104),
    TAG(GNU_EINCL, 0x4105), TAG(GNU_template_template_param, 0x4106),
    TAG(GNU_template_parameter_pack, 0x4107), TAG(GNU_formal_parameter_pack, 0x4108),
    TAG(GNU_call_site, 0x4109), TAG(GNU_call_site_parameter, 0x410a), TAG(APPLE_property, 0x4200),
    TAG(SUN_function_template, 0x4201), TAG(SUN_class_template, 0x4202),
    TAG(SUN_struct_template, 0x4203), TAG(SUN_union_template, 0x4204),
    TAG(SUN_indirect_inheritance, 0x4205), TAG(SUN_codeflags, 0x4206), TAG(SUN_memop_info, 0x4207),
    TAG(SUN_omp_child_func, 0x4208), TAG(SUN_rtti_descriptor, 0x4209), TAG(SUN_dtor_info, 0x420a),
    TAG(SUN_dtor, 0x420b), TAG(SUN_f90_interface, 0x420c), TAG(SUN_fortran_vax_structure, 0x420d),
    TAG(SUN_hi, 0x42ff), TAG(LLVM_ptrauth_type, 0x4300), TAG(ALTIUM_circ_type, 0x5101),
    TAG(ALTIUM_mwa_circ_type, 0x5102), TAG(ALTIUM_rev_carry_type, 0x5103), TAG(ALTIUM_rom, 0x5111),
    TAG(LLVM_annotation, 0x6000), TAG(GHS_namespace, 0x8004), TAG(GHS_using_namespace, 0x8005),
    TAG(GHS_using_declaration, 0x8006), TAG(GHS_template_templ_param, 0x8007),
    TAG(UPC_shared_type, 0x8765), TAG(UPC_strict_type, 0x8766), TAG(UPC_relaxed, 0x8767),
    TAG(PGI_kanji_type, 0xa000), TAG(PGI_interface_block, 0xa020), TAG(BORLAND_property, 0xb000),
    TAG(BORLAND_Delphi_string, 0xb001), TAG(BORLAND_Delphi_dynamic_array, 0xb002),
    TAG(BORLAND_Delphi_set, 0xb003), TAG(BORLAND_Delphi_variant, 0xb004))};

const mlirc_enum_def mc_dwarf_encodings = {"a DWARF encoding, such as DW_ATE_signed", MLIRC_CASES(
    ATE(address, 0x01), ATE(boolean, 0x02), ATE(complex_float, 0x03), ATE(float, 0x04),
    ATE(signed, 0x05), ATE(signed_char, 0x06), ATE(unsigned, 0x07), ATE(unsigned_char, 0x08),
    ATE(imaginary_float, 0x09), ATE(packed_decimal, 0x0a), ATE(numeric_string, 0x0b),
    ATE(edited, 0x0c), ATE(signed_fixed, 0x0d), ATE(unsigned_fixed, 0x0e), ATE(decimal_float, 0x0f),
    ATE(UTF, 0x10), ATE(UCS, 0x11), ATE(ASCII, 0x12), ATE(HP_complex_float, 0x81),
    ATE(HP_float128, 0x82), ATE(HP_complex_float128, 0x83), ATE(HP_floathpintel, 0x84),
    ATE(HP_imaginary_float90, 0x85), ATE(HP_imaginary_float128, 0x86))};

const mlirc_enum_def mc_dwarf_languages = {"a DWARF language, such as DW_LANG_C11", MLIRC_CASES(
    LANG(C89, 0x01), LANG(C, 0x02), LANG(Ada83, 0x03), LANG(C_plus_plus, 0x04), LANG(Cobol74, 0x05),
    LANG(Cobol85, 0x06), LANG(Fortran77, 0x07), LANG(Fortran90, 0x08), LANG(Pascal83, 0x09),
    LANG(Modula2, 0x0a), LANG(Java, 0x0b), LANG(C99, 0x0c), LANG(Ada95, 0x0d),
    LANG(Fortran95, 0x0e), LANG(PLI, 0x0f), LANG(ObjC, 0x10), LANG(ObjC_plus_plus, 0x11),
    LANG(UPC, 0x12), LANG(D, 0x13), LANG(Python, 0x14), LANG(OpenCL, 0x15), LANG(Go, 0x16),
    LANG(Modula3, 0x17), LANG(Haskell, 0x18), LANG(C_plus_plus_03, 0x19),
    LANG(C_plus_plus_11, 0x1a), LANG(OCaml, 0x1b), LANG(Rust, 0x1c), LANG(C11, 0x1d),
    LANG(Swift, 0x1e), LANG(Julia, 0x1f), LANG(Dylan, 0x20), LANG(C_plus_plus_14, 0x21),
    LANG(Fortran03, 0x22), LANG(Fortran08, 0x23), LANG(RenderScript, 0x24), LANG(BLISS, 0x25),
    LANG(Kotlin, 0x26), LANG(Zig, 0x27), LANG(Crystal, 0x28), LANG(C_plus_plus_17, 0x2a),
    LANG(C_plus_plus_20, 0x2b), LANG(C17, 0x2c), LANG(Fortran18, 0x2d), LANG(Ada2005, 0x2e),
    LANG(Ada2012, 0x2f), LANG(HIP, 0x30), LANG(Assembly, 0x31), LANG(C_sharp, 0x32),
    LANG(Mojo, 0x33), LANG(GLSL, 0x34), LANG(GLSL_ES, 0x35), LANG(HLSL, 0x36),
    LANG(OpenCL_CPP, 0x37), LANG(CPP_for_OpenCL, 0x38), LANG(SYCL, 0x39), LANG(Metal, 0x3d),
    LANG(Ruby, 0x40), LANG(Move, 0x41), LANG(Hylo, 0x42), LANG(Mips_Assembler, 0x8001),
    LANG(GOOGLE_RenderScript, 0x8e57), LANG(BORLAND_Delphi, 0xb000))};

const mlirc_enum_def mc_dwarf_calling_conventions = {"a DWARF calling convention", MLIRC_CASES(
    CC(normal, 0x01), CC(program, 0x02), CC(nocall, 0x03), CC(pass_by_reference, 0x04),
    CC(pass_by_value, 0x05), CC(GNU_renesas_sh, 0x40), CC(GNU_borland_fastcall_i386, 0x41),
    CC(BORLAND_safecall, 0xb0), CC(BORLAND_stdcall, 0xb1), CC(BORLAND_pascal, 0xb2),
    CC(BORLAND_msfastcall, 0xb3), CC(BORLAND_msreturn, 0xb4), CC(BORLAND_thiscall, 0xb5),
    CC(BORLAND_fastcall, 0xb6), CC(LLVM_vectorcall, 0xc0), CC(LLVM_Win64, 0xc1),
    CC(LLVM_X86_64SysV, 0xc2), CC(LLVM_AAPCS, 0xc3), CC(LLVM_AAPCS_VFP, 0xc4),
    CC(LLVM_IntelOclBicc, 0xc5), CC(LLVM_SpirFunction, 0xc6), CC(LLVM_DeviceKernel, 0xc7),
    CC(LLVM_Swift, 0xc8), CC(LLVM_PreserveMost, 0xc9), CC(LLVM_PreserveAll, 0xca),
    CC(LLVM_X86RegCall, 0xcb), CC(LLVM_M68kRTD, 0xcc), CC(LLVM_PreserveNone, 0xcd),
    CC(LLVM_RISCVVectorCall, 0xce), CC(LLVM_SwiftTail, 0xcf), CC(LLVM_RISCVVLSCall, 0xd0),
    CC(GDB_IBM_OpenCL, 0xff))};

const mlirc_enum_def mc_dwarf_operations = {"a DWARF operation, such as DW_OP_deref", MLIRC_CASES(
    OP(LLVM_fragment, 0x1000), OP(LLVM_convert, 0x1001), OP(LLVM_tag_offset, 0x1002),
    OP(LLVM_entry_value, 0x1003), OP(LLVM_implicit_pointer, 0x1004), OP(LLVM_arg, 0x1005),
    OP(LLVM_extract_bits_sext, 0x1006), OP(LLVM_extract_bits_zext, 0x1007), OP(addr, 0x03),
    OP(deref, 0x06), OP(const1u, 0x08), OP(const1s, 0x09), OP(const2u, 0x0a), OP(const2s, 0x0b),
    OP(const4u, 0x0c), OP(const4s, 0x0d), OP(const8u, 0x0e), OP(const8s, 0x0f), OP(constu, 0x10),
    OP(consts, 0x11), OP(dup, 0x12), OP(drop, 0x13), OP(over, 0x14), OP(pick, 0x15), OP(swap, 0x16),
    OP(rot, 0x17), OP(xderef, 0x18), OP(abs, 0x19), OP(and, 0x1a), OP(div, 0x1b), OP(minus, 0x1c),
    OP(mod, 0x1d), OP(mul, 0x1e), OP(neg, 0x1f), OP(not, 0x20), OP(or, 0x21), OP(plus, 0x22),
    OP(plus_uconst, 0x23), OP(shl, 0x24), OP(shr, 0x25), OP(shra, 0x26), OP(xor, 0x27),
    OP(bra, 0x28), OP(eq, 0x29), OP(ge, 0x2a), OP(gt, 0x2b), OP(le, 0x2c), OP(lt, 0x2d),
    OP(ne, 0x2e), OP(skip, 0x2f), OP(regx, 0x90), OP(fbreg, 0x91), OP(bregx, 0x92), OP(piece, 0x93),
    OP(deref_size, 0x94), OP(xderef_size, 0x95), OP(nop, 0x96), OP(push_object_address, 0x97),
    OP(call2, 0x98), OP(call4, 0x99), OP(call_ref, 0x9a), OP(form_tls_address, 0x9b),
    OP(call_frame_cfa, 0x9c), OP(bit_piece, 0x9d), OP(implicit_value, 0x9e), OP(stack_value, 0x9f),
    OP(implicit_pointer, 0xa0), OP(addrx, 0xa1), OP(constx, 0xa2), OP(entry_value, 0xa3),
    OP(const_type, 0xa4), OP(regval_type, 0xa5), OP(deref_type, 0xa6), OP(xderef_type, 0xa7),
    OP(convert, 0xa8), OP(reinterpret, 0xa9), OP(GNU_push_tls_address, 0xe0), OP(HP_is_value, 0xe1),
    OP(HP_fltconst4, 0xe2), OP(HP_fltconst8, 0xe3), OP(HP_mod_range, 0xe4),
    OP(HP_unmod_range, 0xe5), OP(HP_tls, 0xe6), OP(INTEL_bit_piece, 0xe8), OP(WASM_location, 0xed),
    OP(WASM_location_int, 0xee), OP(APPLE_uninit, 0xf0), OP(GNU_implicit_pointer, 0xf2),
    OP(GNU_entry_value, 0xf3), OP(PGI_omp_thread_num, 0xf8), OP(GNU_addr_index, 0xfb),
    OP(GNU_const_index, 0xfc), OP(LLVM_user, 0xe9), NUMBERED(0), NUMBERED(1), NUMBERED(2),
    NUMBERED(3), NUMBERED(4), NUMBERED(5), NUMBERED(6), NUMBERED(7), NUMBERED(8), NUMBERED(9),
    NUMBERED(10), NUMBERED(11), NUMBERED(12), NUMBERED(13), NUMBERED(14), NUMBERED(15),
    NUMBERED(16), NUMBERED(17), NUMBERED(18), NUMBERED(19), NUMBERED(20), NUMBERED(21),
    NUMBERED(22), NUMBERED(23), NUMBERED(24), NUMBERED(25), NUMBERED(26), NUMBERED(27),
    NUMBERED(28), NUMBERED(29), NUMBERED(30), NUMBERED(31))};
// clang-format on
