package clew.web.api;

import clew.run.address.Address;
import clew.run.address.MazeAddress;
import clew.run.address.MazeSource;
import clew.run.address.Parameter;
import clew.run.address.Params;
import clew.run.address.SearchOptions;
import clew.run.cache.Lease;
import clew.run.session.SolverSession;
import clew.web.check.CheckParameters;
import clew.web.export.MazeFiles;
import clew.web.lease.Upload;
import clew.web.open.ReadParameters;
import clew.web.recording.RecordingAddress;
import clew.web.testing.MarksApi;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.ArraySchema;
import io.swagger.v3.oas.models.media.BinarySchema;
import io.swagger.v3.oas.models.media.BooleanSchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.NumberSchema;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The parts of the OpenAPI description that cannot be read off the controllers' signatures. */
@Configuration
class Description {
    static {
        SpringDocUtils.getConfig()
                .addRequestWrapperToIgnore(Params.class, SolverSession.class, Lease.class, Upload.class);
    }

    private static final List<Parameter<?>> MAZE = concat(
            MazeSource.Generated.DECLARED,
            List.of(MazeSource.MAZE, MazeSource.KEPT, MazeAddress.START, MazeAddress.GOAL, MazeAddress.PLACE));
    private static final List<Parameter<?>> RUN = concat(MAZE, SearchOptions.DECLARED);

    private static final Map<String, List<Parameter<?>>> PARAMETERS = Map.of(
            "/api/v1/solve", concat(RUN, List.of(RunApi.VISITS)),
            "/api/v1/steps",
                    concat(concat(RUN, RecordingAddress.DECLARED), List.of(Address.WATCH, RunApi.FROM, RunApi.LIMIT)),
            "/api/v1/maze", concat(RUN, List.of(MazeFiles.FORMAT, MazeFiles.SOLUTION)),
            "/api/v1/tests", List.of(),
            "/api/v1/marks", List.of(MarksApi.FORMAT),
            "/api/v1/check", concat(concat(MAZE, CheckParameters.DECLARED), ReadParameters.DECLARED));

    @Bean
    OpenApiCustomizer operations() {
        return api -> {
            api.info(new Info().title("Clew").version("1"));
            api.getComponents().addSchemas("Problem", problem());
            PARAMETERS.forEach(
                    (path, parameters) -> Objects.requireNonNull(api.getPaths().get(path))
                            .readOperationsMap()
                            .forEach((method, operation) -> describe(operation, method, parameters)));
        };
    }

    private static void describe(Operation operation, PathItem.HttpMethod method, List<Parameter<?>> parameters) {
        boolean takesFile = method == PathItem.HttpMethod.POST && operation.getRequestBody() == null;
        for (Parameter<?> parameter : takesFile ? concat(parameters, ReadParameters.DECLARED) : parameters) {
            operation.addParametersItem(new QueryParameter()
                    .name(parameter.name())
                    .description(parameter.description())
                    .schema(schema(parameter.values())));
        }
        if (takesFile) {
            operation.setRequestBody(new RequestBody()
                    .required(true)
                    .description("A maze or a graph in any format that Clew reads, bare or as the one part of a form")
                    .content(new Content()
                            .addMediaType("*/*", new MediaType().schema(new BinarySchema()))
                            .addMediaType(
                                    "multipart/form-data",
                                    new MediaType()
                                            .schema(new ObjectSchema().addProperty("file", new BinarySchema())))));
        }
        operation
                .getResponses()
                .addApiResponse("400", failure("A bad parameter or file, or a run past a limit"))
                .addApiResponse(
                        "503",
                        failure("The server is busy")
                                .addHeaderObject(
                                        "Retry-After",
                                        new Header()
                                                .description("Seconds to wait")
                                                .schema(new IntegerSchema())));
    }

    private static Schema<?> schema(Parameter.Values values) {
        if (values instanceof Parameter.Whole whole) {
            return new IntegerSchema()
                    ._default(whole.absent())
                    .minimum(new BigDecimal(whole.min()))
                    .maximum(new BigDecimal(whole.max()));
        }
        if (values instanceof Parameter.Decimal decimal) {
            return new NumberSchema().minimum(BigDecimal.ZERO).maximum(new BigDecimal(decimal.max()));
        }
        if (values instanceof Parameter.OneOf choice) {
            StringSchema ids = new StringSchema()._enum(choice.ids());
            return choice.absent() == null ? ids : ids._default(choice.absent());
        }
        if (values instanceof Parameter.Text text) {
            return text.repeats() ? new ArraySchema().items(new StringSchema()) : new StringSchema();
        }
        return new BooleanSchema()._default(false);
    }

    private static ApiResponse failure(String description) {
        MediaType problem = new MediaType().schema(new Schema<>().$ref("Problem"));
        return new ApiResponse()
                .description(description)
                .content(new Content().addMediaType("application/problem+json", problem));
    }

    private static Schema<?> problem() {
        return new ObjectSchema()
                .addProperty("title", new StringSchema())
                .addProperty("status", new IntegerSchema())
                .addProperty("detail", new StringSchema().description("Names the cause"))
                .addProperty("instance", new StringSchema())
                .addProperty(
                        "legend",
                        new ArraySchema()
                                .items(new Schema<>().$ref("Symbol"))
                                .description("Of a posted grid that Clew must ask about"))
                .addRequiredItem("status")
                .addRequiredItem("detail")
                .description("RFC 9457 problem details");
    }

    private static List<Parameter<?>> concat(List<Parameter<?>> first, List<Parameter<?>> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
