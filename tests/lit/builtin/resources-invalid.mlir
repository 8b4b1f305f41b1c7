// What is refused in a file's resources.
// RUN: mlir-c-opt --split-input-file --verify-diagnostics %s

// expected-error @below {{expected 'dialect_resources' or 'external_resources'}}
{-# resources: {} #-}

// -----

// expected-error @below {{the only dialect with resources}}
{-# dialect_resources: {llvm: {blob: "0x01000000"}} #-}

// -----

// expected-error @below {{two hex digits for each byte}}
{-# dialect_resources: {builtin: {blob: "text"}} #-}

// -----

// expected-error @below {{four bytes that give its alignment}}
{-# dialect_resources: {builtin: {blob: "0x0100"}} #-}

// -----

// expected-error @below {{must be a power of 2, not 3}}
{-# dialect_resources: {builtin: {blob: "0x0300000001"}} #-}

// -----

// expected-error @below {{expected a string, true or false}}
{-# external_resources: {tool: {key: 1}} #-}

// -----

// expected-error @below {{expected '#-}}
{-# external_resources: {} external_resources: {} #-}
