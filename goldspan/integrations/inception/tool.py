"""INCEpTION, as an outside annotation tool."""

from goldspan.formats.uima.recommender_messages import PredictRequest, TrainRequest
from goldspan.integrations.inception import live
from goldspan.integrations.inception.connection import NAME, delete_forgotten_documents
from goldspan.integrations.inception.pull import pull
from goldspan.integrations.inception.push import push
from goldspan.projects.tools.annotation_tool import AnnotationTool, Endpoint

TOOL = AnnotationTool(
    title="INCEpTION",
    sign_in_variables=["INCEPTION_USERNAME", "INCEPTION_PASSWORD"],
    push=push,
    pull=pull,
    is_in_use=lambda project: any(
        r.guideline_version for r in project.store.remotes.all(NAME).values()
    ),
    delete_forgotten=delete_forgotten_documents,
    endpoints=[
        Endpoint("POST", "predict", PredictRequest, live.predict),
        Endpoint("POST", "train", TrainRequest, live.train),
    ],
    live_address="recommender URL",
)
