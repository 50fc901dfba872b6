// Debian has only OkHttp 3. These give it the Kotlin spellings of OkHttp 4, which the generated code uses.
package sixto.infrastructure

import java.io.File
import okhttp3.Headers
import okhttp3.HttpUrl
import okhttp3.MediaType
import okhttp3.RequestBody
import okhttp3.ResponseBody

fun String.toMediaTypeOrNull(): MediaType? = MediaType.parse(this)
fun String.toHttpUrlOrNull(): HttpUrl? = HttpUrl.parse(this)
fun Map<String, String>.toHeaders(): Headers = Headers.of(this)
fun String.toRequestBody(type: MediaType? = null): RequestBody = RequestBody.create(type, this)
fun ByteArray.toRequestBody(type: MediaType? = null): RequestBody = RequestBody.create(type, this)
fun File.asRequestBody(type: MediaType? = null): RequestBody = RequestBody.create(type, this)
val okhttp3.Response.body: ResponseBody? get() = body()
val okhttp3.Response.code: Int get() = code()
val okhttp3.Response.headers: Headers get() = headers()
val okhttp3.Response.message: String get() = message()
