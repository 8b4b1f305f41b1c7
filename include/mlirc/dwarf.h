// DWARF's constants, with the vendor extensions that LLVM 22 knows. Each has its standard name
// after `MLIRC_`, as in MLIRC_DW_TAG_member and MLIRC_DW_OP_deref, so that none clashes with
// <dwarf.h>.
#ifndef MLIRC_DWARF_H
#define MLIRC_DWARF_H

// clang-format off
#define MLIRC_DW_TAGS(X)                                                                           \
  X(null, 0x00) X(array_type, 0x01) X(class_type, 0x02) X(entry_point, 0x03)                       \
  X(enumeration_type, 0x04) X(formal_parameter, 0x05) X(imported_declaration, 0x08)                \
  X(label, 0x0a) X(lexical_block, 0x0b) X(member, 0x0d) X(pointer_type, 0x0f)                      \
  X(reference_type, 0x10) X(compile_unit, 0x11) X(string_type, 0x12) X(structure_type, 0x13)       \
  X(subroutine_type, 0x15) X(typedef, 0x16) X(union_type, 0x17) X(unspecified_parameters, 0x18)    \
  X(variant, 0x19) X(common_block, 0x1a) X(common_inclusion, 0x1b) X(inheritance, 0x1c)            \
  X(inlined_subroutine, 0x1d) X(module, 0x1e) X(ptr_to_member_type, 0x1f) X(set_type, 0x20)        \
  X(subrange_type, 0x21) X(with_stmt, 0x22) X(access_declaration, 0x23) X(base_type, 0x24)         \
  X(catch_block, 0x25) X(const_type, 0x26) X(constant, 0x27) X(enumerator, 0x28)                   \
  X(file_type, 0x29) X(friend, 0x2a) X(namelist, 0x2b) X(namelist_item, 0x2c)                      \
  X(packed_type, 0x2d) X(subprogram, 0x2e) X(template_type_parameter, 0x2f)                        \
  X(template_value_parameter, 0x30) X(thrown_type, 0x31) X(try_block, 0x32) X(variant_part, 0x33)  \
  X(variable, 0x34) X(volatile_type, 0x35) X(dwarf_procedure, 0x36) X(restrict_type, 0x37)         \
  X(interface_type, 0x38) X(namespace, 0x39) X(imported_module, 0x3a) X(unspecified_type, 0x3b)    \
  X(partial_unit, 0x3c) X(imported_unit, 0x3d) X(condition, 0x3f) X(shared_type, 0x40)             \
  X(type_unit, 0x41) X(rvalue_reference_type, 0x42) X(template_alias, 0x43) X(coarray_type, 0x44)  \
  X(generic_subrange, 0x45) X(dynamic_type, 0x46) X(atomic_type, 0x47) X(call_site, 0x48)          \
  X(call_site_parameter, 0x49) X(skeleton_unit, 0x4a) X(immutable_type, 0x4b)                      \
  X(MIPS_loop, 0x4081) X(format_label, 0x4101) X(function_template, 0x4102)                        \
  X(class_template, 0x4103) X(GNU_BINCL, 0x4104) X(GNU_EINCL, 0x4105)                              \
  X(GNU_template_template_param, 0x4106) X(GNU_template_parameter_pack, 0x4107)                    \
  X(GNU_formal_parameter_pack, 0x4108) X(GNU_call_site, 0x4109)                                    \
  X(GNU_call_site_parameter, 0x410a) X(APPLE_property, 0x4200) X(SUN_function_template, 0x4201)    \
  X(SUN_class_template, 0x4202) X(SUN_struct_template, 0x4203) X(SUN_union_template, 0x4204)       \
  X(SUN_indirect_inheritance, 0x4205) X(SUN_codeflags, 0x4206) X(SUN_memop_info, 0x4207)           \
  X(SUN_omp_child_func, 0x4208) X(SUN_rtti_descriptor, 0x4209) X(SUN_dtor_info, 0x420a)            \
  X(SUN_dtor, 0x420b) X(SUN_f90_interface, 0x420c) X(SUN_fortran_vax_structure, 0x420d)            \
  X(SUN_hi, 0x42ff) X(LLVM_ptrauth_type, 0x4300) X(ALTIUM_circ_type, 0x5101)                       \
  X(ALTIUM_mwa_circ_type, 0x5102) X(ALTIUM_rev_carry_type, 0x5103) X(ALTIUM_rom, 0x5111)           \
  X(LLVM_annotation, 0x6000) X(GHS_namespace, 0x8004) X(GHS_using_namespace, 0x8005)               \
  X(GHS_using_declaration, 0x8006) X(GHS_template_templ_param, 0x8007) X(UPC_shared_type, 0x8765)  \
  X(UPC_strict_type, 0x8766) X(UPC_relaxed, 0x8767) X(PGI_kanji_type, 0xa000)                      \
  X(PGI_interface_block, 0xa020) X(BORLAND_property, 0xb000) X(BORLAND_Delphi_string, 0xb001)      \
  X(BORLAND_Delphi_dynamic_array, 0xb002) X(BORLAND_Delphi_set, 0xb003)                            \
  X(BORLAND_Delphi_variant, 0xb004)
#define MLIRC_DW_TAG_(name, value) MLIRC_DW_TAG_##name = (value),
typedef enum mlirc_dwarf_tag {
  MLIRC_DW_NO_TAG,
  MLIRC_DW_TAGS(MLIRC_DW_TAG_)
} mlirc_dwarf_tag;

#define MLIRC_DW_ENCODINGS(X)                                                                      \
  X(address, 0x01) X(boolean, 0x02) X(complex_float, 0x03) X(float, 0x04) X(signed, 0x05)          \
  X(signed_char, 0x06) X(unsigned, 0x07) X(unsigned_char, 0x08) X(imaginary_float, 0x09)           \
  X(packed_decimal, 0x0a) X(numeric_string, 0x0b) X(edited, 0x0c) X(signed_fixed, 0x0d)            \
  X(unsigned_fixed, 0x0e) X(decimal_float, 0x0f) X(UTF, 0x10) X(UCS, 0x11) X(ASCII, 0x12)          \
  X(HP_complex_float, 0x81) X(HP_float128, 0x82) X(HP_complex_float128, 0x83)                      \
  X(HP_floathpintel, 0x84) X(HP_imaginary_float90, 0x85) X(HP_imaginary_float128, 0x86)
#define MLIRC_DW_ATE_(name, value) MLIRC_DW_ATE_##name = (value),
typedef enum mlirc_dwarf_encoding {
  MLIRC_DW_NO_ENCODING,
  MLIRC_DW_ENCODINGS(MLIRC_DW_ATE_)
} mlirc_dwarf_encoding;

#define MLIRC_DW_LANGUAGES(X)                                                                      \
  X(C89, 0x01) X(C, 0x02) X(Ada83, 0x03) X(C_plus_plus, 0x04) X(Cobol74, 0x05) X(Cobol85, 0x06)    \
  X(Fortran77, 0x07) X(Fortran90, 0x08) X(Pascal83, 0x09) X(Modula2, 0x0a) X(Java, 0x0b)           \
  X(C99, 0x0c) X(Ada95, 0x0d) X(Fortran95, 0x0e) X(PLI, 0x0f) X(ObjC, 0x10)                        \
  X(ObjC_plus_plus, 0x11) X(UPC, 0x12) X(D, 0x13) X(Python, 0x14) X(OpenCL, 0x15) X(Go, 0x16)      \
  X(Modula3, 0x17) X(Haskell, 0x18) X(C_plus_plus_03, 0x19) X(C_plus_plus_11, 0x1a)                \
  X(OCaml, 0x1b) X(Rust, 0x1c) X(C11, 0x1d) X(Swift, 0x1e) X(Julia, 0x1f) X(Dylan, 0x20)           \
  X(C_plus_plus_14, 0x21) X(Fortran03, 0x22) X(Fortran08, 0x23) X(RenderScript, 0x24)              \
  X(BLISS, 0x25) X(Kotlin, 0x26) X(Zig, 0x27) X(Crystal, 0x28) X(C_plus_plus_17, 0x2a)             \
  X(C_plus_plus_20, 0x2b) X(C17, 0x2c) X(Fortran18, 0x2d) X(Ada2005, 0x2e) X(Ada2012, 0x2f)        \
  X(HIP, 0x30) X(Assembly, 0x31) X(C_sharp, 0x32) X(Mojo, 0x33) X(GLSL, 0x34) X(GLSL_ES, 0x35)     \
  X(HLSL, 0x36) X(OpenCL_CPP, 0x37) X(CPP_for_OpenCL, 0x38) X(SYCL, 0x39) X(Metal, 0x3d)           \
  X(Ruby, 0x40) X(Move, 0x41) X(Hylo, 0x42) X(Mips_Assembler, 0x8001)                              \
  X(GOOGLE_RenderScript, 0x8e57) X(BORLAND_Delphi, 0xb000)
#define MLIRC_DW_LANG_(name, value) MLIRC_DW_LANG_##name = (value),
typedef enum mlirc_dwarf_language {
  MLIRC_DW_LANGUAGES(MLIRC_DW_LANG_)
} mlirc_dwarf_language;

#define MLIRC_DW_LANGUAGE_NAMES(X)                                                                 \
  X(Ada, 0x01) X(BLISS, 0x02) X(C, 0x03) X(C_plus_plus, 0x04) X(Cobol, 0x05) X(Crystal, 0x06)      \
  X(D, 0x07) X(Dylan, 0x08) X(Fortran, 0x09) X(Go, 0x0a) X(Haskell, 0x0b) X(Java, 0x0c)            \
  X(Julia, 0x0d) X(Kotlin, 0x0e) X(Modula2, 0x0f) X(Modula3, 0x10) X(ObjC, 0x11)                   \
  X(ObjC_plus_plus, 0x12) X(OCaml, 0x13) X(OpenCL_C, 0x14) X(Pascal, 0x15) X(PLI, 0x16)            \
  X(Python, 0x17) X(RenderScript, 0x18) X(Rust, 0x19) X(Swift, 0x1a) X(UPC, 0x1b) X(Zig, 0x1c)     \
  X(Assembly, 0x1d) X(C_sharp, 0x1e) X(Mojo, 0x1f) X(GLSL, 0x20) X(GLSL_ES, 0x21) X(HLSL, 0x22)    \
  X(OpenCL_CPP, 0x23) X(CPP_for_OpenCL, 0x24) X(SYCL, 0x25) X(Ruby, 0x26) X(Move, 0x27)            \
  X(Hylo, 0x28) X(Metal, 0x2c)
#define MLIRC_DW_LNAME_(name, value) MLIRC_DW_LNAME_##name = (value),
typedef enum mlirc_dwarf_language_name {
  MLIRC_DW_LANGUAGE_NAMES(MLIRC_DW_LNAME_)
} mlirc_dwarf_language_name;

#define MLIRC_DW_CONVENTIONS(X)                                                                    \
  X(normal, 0x01) X(program, 0x02) X(nocall, 0x03) X(pass_by_reference, 0x04)                      \
  X(pass_by_value, 0x05) X(GNU_renesas_sh, 0x40) X(GNU_borland_fastcall_i386, 0x41)                \
  X(BORLAND_safecall, 0xb0) X(BORLAND_stdcall, 0xb1) X(BORLAND_pascal, 0xb2)                       \
  X(BORLAND_msfastcall, 0xb3) X(BORLAND_msreturn, 0xb4) X(BORLAND_thiscall, 0xb5)                  \
  X(BORLAND_fastcall, 0xb6) X(LLVM_vectorcall, 0xc0) X(LLVM_Win64, 0xc1) X(LLVM_X86_64SysV, 0xc2)  \
  X(LLVM_AAPCS, 0xc3) X(LLVM_AAPCS_VFP, 0xc4) X(LLVM_IntelOclBicc, 0xc5)                           \
  X(LLVM_SpirFunction, 0xc6) X(LLVM_DeviceKernel, 0xc7) X(LLVM_Swift, 0xc8)                        \
  X(LLVM_PreserveMost, 0xc9) X(LLVM_PreserveAll, 0xca) X(LLVM_X86RegCall, 0xcb)                    \
  X(LLVM_M68kRTD, 0xcc) X(LLVM_PreserveNone, 0xcd) X(LLVM_RISCVVectorCall, 0xce)                   \
  X(LLVM_SwiftTail, 0xcf) X(LLVM_RISCVVLSCall, 0xd0) X(GDB_IBM_OpenCL, 0xff)
#define MLIRC_DW_CC_(name, value) MLIRC_DW_CC_##name = (value),
typedef enum mlirc_dwarf_convention {
  MLIRC_DW_NO_CONVENTION,
  MLIRC_DW_CONVENTIONS(MLIRC_DW_CC_)
} mlirc_dwarf_convention;

#define MLIRC_DW_MACRO_KINDS(X)                                                                    \
  X(define, 0x01) X(undef, 0x02) X(start_file, 0x03) X(end_file, 0x04) X(vendor_ext, 0xff)
#define MLIRC_DW_MACINFO_(name, value) MLIRC_DW_MACINFO_##name = (value),
typedef enum mlirc_dwarf_macro_kind {
  MLIRC_DW_MACRO_KINDS(MLIRC_DW_MACINFO_)
} mlirc_dwarf_macro_kind;

#define MLIRC_DW_OPERATIONS(X)                                                                     \
  X(LLVM_fragment, 0x1000) X(LLVM_convert, 0x1001) X(LLVM_tag_offset, 0x1002)                      \
  X(LLVM_entry_value, 0x1003) X(LLVM_implicit_pointer, 0x1004) X(LLVM_arg, 0x1005)                 \
  X(LLVM_extract_bits_sext, 0x1006) X(LLVM_extract_bits_zext, 0x1007) X(addr, 0x03)                \
  X(deref, 0x06) X(const1u, 0x08) X(const1s, 0x09) X(const2u, 0x0a) X(const2s, 0x0b)               \
  X(const4u, 0x0c) X(const4s, 0x0d) X(const8u, 0x0e) X(const8s, 0x0f) X(constu, 0x10)              \
  X(consts, 0x11) X(dup, 0x12) X(drop, 0x13) X(over, 0x14) X(pick, 0x15) X(swap, 0x16)             \
  X(rot, 0x17) X(xderef, 0x18) X(abs, 0x19) X(and, 0x1a) X(div, 0x1b) X(minus, 0x1c) X(mod, 0x1d)  \
  X(mul, 0x1e) X(neg, 0x1f) X(not, 0x20) X(or, 0x21) X(plus, 0x22) X(plus_uconst, 0x23)            \
  X(shl, 0x24) X(shr, 0x25) X(shra, 0x26) X(xor, 0x27) X(bra, 0x28) X(eq, 0x29) X(ge, 0x2a)        \
  X(gt, 0x2b) X(le, 0x2c) X(lt, 0x2d) X(ne, 0x2e) X(skip, 0x2f) X(regx, 0x90) X(fbreg, 0x91)       \
  X(bregx, 0x92) X(piece, 0x93) X(deref_size, 0x94) X(xderef_size, 0x95) X(nop, 0x96)              \
  X(push_object_address, 0x97) X(call2, 0x98) X(call4, 0x99) X(call_ref, 0x9a)                     \
  X(form_tls_address, 0x9b) X(call_frame_cfa, 0x9c) X(bit_piece, 0x9d) X(implicit_value, 0x9e)     \
  X(stack_value, 0x9f) X(implicit_pointer, 0xa0) X(addrx, 0xa1) X(constx, 0xa2)                    \
  X(entry_value, 0xa3) X(const_type, 0xa4) X(regval_type, 0xa5) X(deref_type, 0xa6)                \
  X(xderef_type, 0xa7) X(convert, 0xa8) X(reinterpret, 0xa9) X(GNU_push_tls_address, 0xe0)         \
  X(HP_is_value, 0xe1) X(HP_fltconst4, 0xe2) X(HP_fltconst8, 0xe3) X(HP_mod_range, 0xe4)           \
  X(HP_unmod_range, 0xe5) X(HP_tls, 0xe6) X(INTEL_bit_piece, 0xe8) X(WASM_location, 0xed)          \
  X(WASM_location_int, 0xee) X(APPLE_uninit, 0xf0) X(GNU_implicit_pointer, 0xf2)                   \
  X(GNU_entry_value, 0xf3) X(PGI_omp_thread_num, 0xf8) X(GNU_addr_index, 0xfb)                     \
  X(GNU_const_index, 0xfc) X(LLVM_user, 0xe9) X(lit0, 0x30) X(reg0, 0x50) X(breg0, 0x70)           \
  X(lit1, 0x31) X(reg1, 0x51) X(breg1, 0x71) X(lit2, 0x32) X(reg2, 0x52) X(breg2, 0x72)            \
  X(lit3, 0x33) X(reg3, 0x53) X(breg3, 0x73) X(lit4, 0x34) X(reg4, 0x54) X(breg4, 0x74)            \
  X(lit5, 0x35) X(reg5, 0x55) X(breg5, 0x75) X(lit6, 0x36) X(reg6, 0x56) X(breg6, 0x76)            \
  X(lit7, 0x37) X(reg7, 0x57) X(breg7, 0x77) X(lit8, 0x38) X(reg8, 0x58) X(breg8, 0x78)            \
  X(lit9, 0x39) X(reg9, 0x59) X(breg9, 0x79) X(lit10, 0x3a) X(reg10, 0x5a) X(breg10, 0x7a)         \
  X(lit11, 0x3b) X(reg11, 0x5b) X(breg11, 0x7b) X(lit12, 0x3c) X(reg12, 0x5c) X(breg12, 0x7c)      \
  X(lit13, 0x3d) X(reg13, 0x5d) X(breg13, 0x7d) X(lit14, 0x3e) X(reg14, 0x5e) X(breg14, 0x7e)      \
  X(lit15, 0x3f) X(reg15, 0x5f) X(breg15, 0x7f) X(lit16, 0x40) X(reg16, 0x60) X(breg16, 0x80)      \
  X(lit17, 0x41) X(reg17, 0x61) X(breg17, 0x81) X(lit18, 0x42) X(reg18, 0x62) X(breg18, 0x82)      \
  X(lit19, 0x43) X(reg19, 0x63) X(breg19, 0x83) X(lit20, 0x44) X(reg20, 0x64) X(breg20, 0x84)      \
  X(lit21, 0x45) X(reg21, 0x65) X(breg21, 0x85) X(lit22, 0x46) X(reg22, 0x66) X(breg22, 0x86)      \
  X(lit23, 0x47) X(reg23, 0x67) X(breg23, 0x87) X(lit24, 0x48) X(reg24, 0x68) X(breg24, 0x88)      \
  X(lit25, 0x49) X(reg25, 0x69) X(breg25, 0x89) X(lit26, 0x4a) X(reg26, 0x6a) X(breg26, 0x8a)      \
  X(lit27, 0x4b) X(reg27, 0x6b) X(breg27, 0x8b) X(lit28, 0x4c) X(reg28, 0x6c) X(breg28, 0x8c)      \
  X(lit29, 0x4d) X(reg29, 0x6d) X(breg29, 0x8d) X(lit30, 0x4e) X(reg30, 0x6e) X(breg30, 0x8e)      \
  X(lit31, 0x4f) X(reg31, 0x6f) X(breg31, 0x8f)
#define MLIRC_DW_OP_(name, value) MLIRC_DW_OP_##name = (value),
typedef enum mlirc_dwarf_operation {
  MLIRC_DW_OPERATIONS(MLIRC_DW_OP_)
} mlirc_dwarf_operation;
// clang-format on

#endif
