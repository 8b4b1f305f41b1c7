// What is refused in an attribute of the dlti dialect.
// RUN: mlir-c-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @below {{expected a type or a string as the key}}
"test.op"() {a = #dlti.dl_entry<1, 2>} : () -> ()

// -----

// expected-error @below {{expected 'key = value' or a #dlti.dl_entry}}
"test.op"() {a = #dlti.dl_spec<1>} : () -> ()

// -----

// expected-error @below {{expected 'key = value' or a #dlti.dl_entry}}
"test.op"() {a = #dlti.dl_spec<#dlti.map<>>} : () -> ()

// -----

// expected-error @below {{a key can't be the empty string}}
"test.op"() {a = #dlti.dl_spec<"" = 1>} : () -> ()

// -----

// expected-error @below {{the key "a" is given twice}}
"test.op"() {a = #dlti.dl_spec<"a" = 1, "a" = 2>} : () -> ()

// -----

// expected-error @below {{the key i8 is given twice}}
"test.op"() {a = #dlti.map<i8 = 1, i8 = 2>} : () -> ()

// -----

// expected-error @below {{a target's description needs at least one entry}}
"test.op"() {a = #dlti.target_device_spec<>} : () -> ()

// -----

// expected-error @below {{the keys of a target's description must be strings}}
"test.op"() {a = #dlti.target_device_spec<i8 = 1>} : () -> ()

// -----

// expected-error @below {{each value of a system's description must be a #dlti.target_device_spec}}
"test.op"() {a = #dlti.target_system_spec<"CPU" = 1>} : () -> ()
