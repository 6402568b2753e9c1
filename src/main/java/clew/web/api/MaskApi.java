package clew.web.api;

import clew.run.cache.Lease;
import clew.web.lease.Upload;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class MaskApi {
    record PackedMask(String picture) {}

    @Operation(
            summary = "Pack a black-and-white picture as a value for the parameter mask-picture",
            requestBody =
                    @RequestBody(
                            required = true,
                            description = "A PNG, JPEG, GIF or BMP file, bare or as the one part of a form",
                            content =
                                    @Content(mediaType = "*/*", schema = @Schema(type = "string", format = "binary"))))
    @PostMapping(path = "/api/v1/mask", produces = "application/json")
    PackedMask mask(Lease lease, Upload upload) {
        return new PackedMask(lease.mask(upload.take()).packed());
    }
}
