/** The sentence encoder all-MiniLM-L6-v2, on ONNX Runtime. */
@NullMarked
package io.senserank.encoder;

import org.jspecify.annotations.NullMarked;
