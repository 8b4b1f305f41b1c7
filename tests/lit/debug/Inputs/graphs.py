"""Prints LLVM IR with many types.

  graphs.py chain COUNT   typedefs, each of the next
  graphs.py ring COUNT    structs, each with pointers to the next and to a far one
"""
import sys

shape, count = sys.argv[1], int(sys.argv[2])
print("""@g = global i8 0, !dbg !0
!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!4}
!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g", scope: !2, file: !3, type: !10)
!2 = distinct !DICompileUnit(language: DW_LANG_C, file: !3, emissionKind: FullDebug, globals: !{!0})
!3 = !DIFile(filename: "a.c", directory: "")
!4 = !{i32 2, !"Debug Info Version", i32 3}""")
for i in range(count):
    own, after, far = (10 + 10 * (each % count) for each in (i, i + 1, i * 7 + 3))
    if shape == "chain":
        base = f"!{after}" if i + 1 < count else '!DIBasicType(name: "int")'
        print(f'!{own} = !DIDerivedType(tag: DW_TAG_typedef, name: "t{i}", baseType: {base})')
        continue
    print(f'!{own} = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "t{i}", '
          f"size: 128, elements: !{{!{own + 1}, !{own + 2}}})")
    print(f"!{own + 3} = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !{own}, size: 64)")
    for index, target in enumerate((after, far)):
        print(f'!{own + 1 + index} = !DIDerivedType(tag: DW_TAG_member, name: "m{index}", '
              f"scope: !{own}, baseType: !{target + 3}, size: 64, offset: {64 * index})")
